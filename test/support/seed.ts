import fc from 'fast-check';

// Property tests are repeatable. STEMMA_TEST_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.STEMMA_TEST_SEED ?? 1) });
