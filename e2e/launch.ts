// How Chromium is started: able to reach loopback alone, and with WebGPU only where it is asked for.

import type { LaunchOptions } from '@playwright/test';
import { findBrowser } from '../scripts/browser.mjs';

export function launchOptions(...flags: string[]): LaunchOptions {
  const loopbackOnly = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  return { executablePath: findBrowser(), args: [...loopbackOnly, ...flags] };
}

/** The software adapter, so that a test finds the same device on every machine. */
export const SOFTWARE_WEBGPU = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
