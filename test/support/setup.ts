import fc from 'fast-check';

// The same cases on every run, unless FC_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1976) });
