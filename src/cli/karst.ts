#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// The cache serves only what is loaded after this call, so the program cannot be a static import.
enableCompileCache();
await import('./program.ts');
