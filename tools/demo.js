// Serves the demo on localhost or, given "build", writes it to build/demo. Other arguments go to Vite.
import { installPackages, runPackage } from './run.js';

installPackages();
runPackage('vite', [...process.argv.slice(2), '--config', 'web-demo/vite.config.js']);
