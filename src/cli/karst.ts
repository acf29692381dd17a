#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// The cache serves only the modules that load after it is on.
enableCompileCache();
await import('./program.ts');
