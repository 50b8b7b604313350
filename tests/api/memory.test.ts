import { expect, test, vi } from "vitest";
import { Grammar, learn } from "../../web/api/index.ts";

test("running out of memory is a `limit` error, and the next call gets a fresh instance", async () => {
  const run = () => learn("S -> a | (S) | S+S", { learner: "paper", depth: 7 });
  const many = await Grammar.from("S -> ε | aS | bS | cS | dS");
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("No more memory");
  });
  await expect(many.words({ depth: 11 })).rejects.toMatchObject({
    code: "limit",
    message: expect.stringContaining("more memory"),
  });
  grow.mockRestore();
  expect((await run()).reason).toBe("confirmed");
  expect(await many.words({ depth: 1 })).toHaveLength(5);
  expect(many.accepts("abcd")).toBe(true);
});
