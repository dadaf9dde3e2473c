module.exports = () => globalThis.stopRig();
