// Runs pytest in Pyodide, from the root of the checkout.
// Usage: node pytest.mjs NPM_PREFIX SITE_PACKAGES [ARGUMENT ...]
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";

const [modules, site, ...pytestArguments] = process.argv.slice(2);
const { loadPyodide } = createRequire(`${modules}/`)("pyodide");

const servers = Object.entries(process.env).filter(([name]) => name.startsWith("REINS_TEST_"));
const pyodide = await loadPyodide({ env: Object.fromEntries(servers) });
console.log(`Pyodide ${pyodide.version} on Node ${process.version}`);

pyodide.mountNodeFS("/site", site);
pyodide.mountNodeFS("/mnt/checkout", ".");
if (existsSync("../shared")) pyodide.mountNodeFS("/mnt/shared", realpathSync("../shared"));
pyodide.globals.set("arguments", pyodide.toPy(pytestArguments));

process.exit(
  await pyodide.runPythonAsync(`
    import os, site, sys
    sys.dont_write_bytecode = True
    site.addsitedir("/site")
    os.chdir("/mnt/checkout")
    import pytest
    int(pytest.main([
        "-p", "support.in_pyodide", "-p", "support.core_and_fetch",
        "-p", "no:cacheprovider", "-p", "no:faulthandler",
        "--quiet", "--capture=sys", "-m", "not (local or postgres or install or live)", *arguments,
    ]))
  `),
);
