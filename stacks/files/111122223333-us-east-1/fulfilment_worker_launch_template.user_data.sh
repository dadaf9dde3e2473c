#!/bin/bash
systemctl enable --now picker
