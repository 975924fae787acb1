// Walks through the setup page as a person would, and prints the workflow that they would copy.
// ../app/setup.rs starts the server and the fake GitHub, then runs: node setup.ts LINK SCREENSHOTS

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [link, screenshots] = process.argv.slice(2);
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

await using browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
const page = await context.newPage();

const complaints: string[] = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => {
  if (message.text().includes("Content Security Policy")) complaints.push(message.text());
});
const sentElsewhere: string[] = [];
context.on("request", (request) => {
  if (new URL(request.url()).origin !== new URL(link).origin) {
    sentElsewhere.push(JSON.stringify([request.url(), request.headers(), request.postData()]));
  }
});

/** On a phone in the dark, then on a desk in the light. Neither may scroll sideways. */
async function look(name: string): Promise<void> {
  for (const [width, colorScheme] of [[375, "dark"], [1000, "light"]] as const) {
    await page.setViewportSize({ width, height: 640 });
    await page.emulateMedia({ colorScheme });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    await page.screenshot({ path: join(screenshots, `${name}-${colorScheme}.png`), fullPage: true });
  }
}

function press(name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

await page.goto(link);
await look("1-form");

const markup = '"><b>Acme</b>';
await page.getByLabel("Public address").fill(new URL(link).origin);
await page.getByLabel("Organisation").fill(markup);
await press("Continue");
assert.match(await page.getByRole("alert").innerText(), /like acme-corp/);
assert.equal(await page.getByLabel("Organisation").inputValue(), markup);
await look("2-refused");

await page.getByLabel("Organisation").fill("acme");
await press("Continue");
assert.match(await page.getByRole("row", { name: "Checks" }).innerText(), /write/);
await look("3-review");

await press("Continue on GitHub");
await page.waitForURL(/\/organizations\/acme\/settings\/apps\/new/);
await press("Create GitHub App");
await page.getByRole("heading", { name: "is ready" }).waitFor();
await look("4-created");

await press("Copy the workflow");
await page.getByRole("button", { name: "Copied" }).waitFor();
const workflow = await page.evaluate(() => navigator.clipboard.readText());

const opened = context.waitForEvent("page");
await page.getByRole("link", { name: "Install on GitHub" }).click();
await (await opened).getByRole("button", { name: "Install" }).waitFor();

assert.equal((await page.reload())?.status(), 404);
assert.equal((await page.goto(link))?.status(), 404);
await look("5-closed");

const token = new URL(link).searchParams.get("token") ?? "";
assert.ok(sentElsewhere.length > 0 && sentElsewhere.every((sent) => !sent.includes(token)));
assert.deepEqual(complaints, []);
process.stdout.write(workflow);
