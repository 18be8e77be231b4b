import { defineConfig } from 'vite';
import { alias } from '../../scripts/entries.mjs';

export default defineConfig({ resolve: { alias }, server: { host: '127.0.0.1' } });
