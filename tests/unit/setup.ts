import fc from 'fast-check';

// A property that fails once fails on every run.
fc.configureGlobal({ seed: 1 });
