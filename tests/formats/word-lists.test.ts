import { describe, expect, test } from "vitest";
import { readSample, readWords } from "../../web/formats/read-sample.ts";
import { errorOf, sampleOf, words } from "./samples.ts";

const plain = (list) => ({ accepted: words(list), rejected: [] });

describe("reads as ab, aabb, aaabbb", () => {
  test.each([
    "ab\raabb\raaabbb",
    "\n\n  ab\n\n\taabb \t\n \naaabbb\n\n",
    "ab\u00a0\n\u00a0aabb\u200b\n\ufeffaaabbb\u2028",
    "a\u00adb\naabb\naaabbb",
    "ab;aabb;aaabbb",
    "ab,aabb,aaabbb,",
    "ab, aabb; aaabbb",
    "ab ,aabb , aaabbb",
    "ab\taabb\taaabbb",
    "ab\u00a0aabb\u00a0aaabbb",
    "ab, aabb aaabbb",
    "ab，aabb，aaabbb",
    "ab, aabb, aaabbb.",
    "ab, aabb and aaabbb",
    "ab, aabb, and aaabbb, etc.",
    "ab, aabb, aaabbb...",
    "ab aabb aaabbb …",
    "ab, aabb, aaabbb, . . .",
    "ab\naabb\naaabbb …",
    "ab\naabb\naaabbb\n⋮",
    "ab,\naabb,\naaabbb",
    "ab,\naabb,\naaabbb,\n",
    "ab,\naabb,\naaabbb,\n...",
    "ab;\naabb;\naaabbb.",
    "ab, aabb,\naaabbb",
    "{ab, aabb, aaabbb}",
    "{ ab aabb aaabbb }",
    "{ab,aabb,aaabbb,...}",
    "L={ab;aabb;aaabbb}.",
    "L(G) := { ab, aabb, aaabbb, … };",
    "L₁ = {ab, aabb, aaabbb}",
    "L = {ab, aabb,\n     aaabbb}",
    "L = {\n  ab,\n  aabb, // two of each\n  aaabbb,\n  ...\n}",
    "L = {\nab\naabb\naaabbb\n}",
    "L =\n{ab, aabb, aaabbb}",
    "{\nab\naabb\naaabbb\n}",
    "$L_1 = \\{ab, aabb, aaabbb, \\ldots\\}$",
    "\\[ L = \\left\\{ ab, aabb, aaabbb, \\dots \\right\\} \\]",
    "Σ = {a, b}\nL = {ab, aabb, aaabbb}",
    "L = ab, aabb, aaabbb",
    "[ab, aabb, aaabbb]",
    "words = ['ab', 'aabb', 'aaabbb']",
    '{"ab", "aabb", "aaabbb"}',
    '"ab"\n"aabb"\n"aaabbb"',
    '"ab",\n"aabb",\n"aaabbb",',
    '"ab","aabb","aaabbb"',
    "'ab' 'aabb' 'aaabbb'",
    "“ab”, “aabb”, “aaabbb”",
    "‘ab’\n‘aabb’\n‘aaabbb’",
    "„ab“; „aabb“; „aaabbb“",
    "`ab`, `aabb`, `aaabbb`",
    "1. ab\n2. aabb\n3. aaabbb",
    "1) ab\n2) aabb\n3) aaabbb\n...",
    "(1) ab\n(2) aabb\n(3) aaabbb",
    "1\tab\n2\taabb\n3\taaabbb",
    "1. ab,\n2. aabb,\n3. aaabbb.",
    "• ab\n• aabb\n• aaabbb",
    "- ab\n- aabb\n- aaabbb",
    "* `ab`\n* `aabb`\n* `aaabbb`",
    "// a^n b^n\nab // n = 1\naabb// n = 2\n//aab\naaabbb",
    "# short ones\nab\naabb\n# a longer one\naaabbb",
    "```text\nab\naabb\naaabbb\n```",
    "id,word\n1,ab\n2,aabb\n3,aaabbb",
    "word;length\nab;2\naabb;4\naaabbb;6",
    '["ab", "aabb", "aaabbb"]',
    '[["a","b"],["a","a","b","b"],["a","a","a","b","b","b"]]',
    '{"words": ["ab", "aabb", "aaabbb"], "title": "Pairs"}',
    "Words: ab, aabb, aaabbb",
    "positive: ab aabb aaabbb",
    "Sample words;;\nab;;\n;;\naabb;;\naaabbb;;",
    "ab\naabb\naaabbb\nand so on",
  ])("%j", (text) => expect(sampleOf(text)).toEqual(plain("ab aabb aaabbb")));
});

describe("a heading is skipped with a notice", () => {
  const lists = [
    "ab\naabb\naaabbb",
    "ab, aabb, aaabbb",
    "L = {ab, aabb, aaabbb}",
    "1. ab\n2. aabb\n3. aaabbb",
  ];
  const headings = [
    "word",
    "Words",
    '"word"',
    "STRINGS",
    "Sample words",
    "My language",
    "Exercise 3",
    "Exercise 3 (a): equal numbers of a and b",
    "Palindromes",
    "Wörter der Sprache",
    "示例单词：",
    "L:",
    "L1",
    "a^n b^n",
    "aⁿbⁿ",
    "L = {a^n b^n | n ≥ 1}",
    "# Words",
    "Accepted words:",
    "Homework 2\nSample words:",
    "Sample words\n------------",
  ];
  test.each(headings.flatMap((heading) => lists.map((list) => `${heading}\n${list}`)))("%j", (text) => {
    expect(sampleOf(text)).toEqual(plain("ab aabb aaabbb"));
    expect(readSample(text).notices.join()).toMatch(/Line 1, .* was skipped/);
  });

  test.each([
    ["Dyck words\n()\n(())", "() (())"],
    ["Binary\n01\n0011", "01 0011"],
    ["Arithmetic\nid\nid + id", "id· id·+·id"],
    ["Sample sentences\nthe dog barks\nthe cat sleeps", "the·dog·barks the·cat·sleeps"],
    ["Toy English\n\nthe dog barks\nthe cat sleeps", "the·dog·barks the·cat·sleeps"],
    ["Verb forms\nwalk\ntalked", "walk talked"],
    ["Month names:\nMay\nJune", "May June"],
  ])("%j", (text, expected) => expect(sampleOf(text)).toEqual(plain(expected)));
});

describe("what looks like decoration but is part of the words", () => {
  test.each([
    ["cat\ndog\nbird", "cat dog bird"],
    ["January\n\nFebruary\nMarch", "January February March"],
    ["word\nwords\nworded", "word words worded"],
    ["list\nlisted\nwalk", "list listed walk"],
    ["abc\naa\nbb", "abc aa bb"],
    ["Abba\nabba\nbaab", "Abba abba baab"],
    ["nil\n()\n(())", "nil () (())"],
    ["John sleeps\nthe dog barks\nthe cat barks", "John·sleeps the·dog·barks the·cat·barks"],
    ["if c then s\ns", "if·c·then·s s"],
    ["begin end\nbegin begin end end", "begin·end begin·begin·end·end"],
    ["a:\naa:\naaa:", "a: aa: aaa:"],
    ["a\na,a\na,a,a", "a a,a a,a,a"],
    ["0\n0,1\n0,1,1", "0 0,1 0,1,1"],
    ["0,0\n0,1\n1,0\n1,1", "0,0 0,1 1,0 1,1"],
    ["x,y\nxx,y\nxxx,y", "x,y xx,y xxx,y"],
    ["f(x,1)\nf(y,0)", "f(x,1) f(y,0)"],
    ["s;\ns;s;\ns;s;s;", "s; s;s; s;s;s;"],
    ["a,\na,a,\na,a,a,", "a, a,a, a,a,a,"],
    ["x = 1 ;\nx = 0 ;", "x·=·1·; x·=·0·;"],
    ["x = 1\ny = 0", "x·=·1 y·=·0"],
    ["a|1\na|a|0\na", "a|1 a|a|0 a"],
    ["0 1\n0 0 1 1\n1 0", "01 0011 10"],
    ["1 0\n1 1 0 0\n1 1 1 0 0 0", "10 1100 111000"],
    ["{}, {{}}, {}{}", "{} {{}} {}{}"],
    ["{} {{}}", "{} {{}}"],
    ["{{}}", "{{}}"],
    ["{a}\n{a,a}\n{{a}}", "{a} {a,a} {{a}}"],
    ["L = {{}, {{}}, {}{}}", "{} {{}} {}{}"],
    ["{(), (()), ()()}", "() (()) ()()"],
    ["(), (()), ()()", "() (()) ()()"],
    ["(, ((, (), ))", "( (( () ))"],
    ["[]\n[[]]\n[][]", "[] [[]] [][]"],
    ["[[]]", "[[]]"],
    ["[1]\n[1,1]\n[[1]]", "[1] [1,1] [[1]]"],
    ["[[1]]\n[1,1]", "[[1]] [1,1]"],
    ["[x] [x,x] [x,x,x]", "[x] [x,x] [x,x,x]"],
    ["[x], [x,x], [x,x,x]", "[x] [x,x] [x,x,x]"],
    ["f(x),f(x,x)", "f(x) f(x,x)"],
    ["a; a,a; a,a,a", "a a,a a,a,a"],
    ['"a", "a,a", "a;a"', "a a,a a;a"],
    ['[x]\n"[x,x]"', "[x] [x,x]"],
    ['a\n"a"\n"a"+"a"', 'a "a" "a"+"a"'],
    ["a'\na''\na'''", "a' a'' a'''"],
    ["+1\n-1\n+10", "+1 -1 +10"],
    ["+7\n-12\n+3", "+7 -12 +3"],
    ["-1\n--1\n---1", "-1 --1 ---1"],
    ["+\n++\n+-", "+ ++ +-"],
    ["x\n- x\n+ x\n- - x", "x -x +x --x"],
    ["1.5\n2.5\n3.5", "1.5 2.5 3.5"],
    [".-\n..\n...", ".- .. ..."],
    ["/\\\n//\\\\\n/\\/\\", "/\\ //\\\\ /\\/\\"],
    ["http://a\nhttp://b", "http://a http://b"],
    ["a/a\na//a", "a/a a//a"],
    ["# a #\na # a", "#a# a#a"],
    ["#fff\n#000", "#fff #000"],
    ["λx.x\nλx.λy.x", "λx.x λx.λy.x"],
    ["alpha\nlambda\nomega", "alpha lambda omega"],
    ["negative\nneutral\npositive", "negative neutral positive"],
    ["yes\nno\nmaybe", "yes no maybe"],
    ["<a></a>\n<a><a></a></a>", "<a></a> <a><a></a></a>"],
    ["a\nA\na", "a A"],
    ["0 1\n1 0", "01 10"],
    ["+ - * /", "+ - * /"],
    ["true,false\nfalse,true", "true,false false,true"],
  ])("%j", (text, expected) => expect(sampleOf(text)).toEqual(plain(expected)));
});

describe("symbols", () => {
  test.each([
    ["the dog barks\nthe  cat\tsleeps", "the·dog·barks the·cat·sleeps"],
    ["id\u00a0+\u00a0id\nid", "id·+·id id·"],
    ["id, id + id, ( id )", "id· id·+·id (·id·)"],
    ['"id", "id + id"', "id· id·+·id"],
    ["L = {id, id + id}", "id· id·+·id"],
    ["id\n(id + id) * id\nf(id, id)", "id· (·id·+·id·)·*·id f·(·id·,·id·)"],
    ["a + a\na+a*a\n(a)", "a+a a+a*a (a)"],
    ["a b\naabb", "ab aabb"],
    ["x + y\nid", "x+y id·"],
    ["<b> </b>\n<b> x </b>", "<b>·</b> <b>·x·</b>"],
    ["ε\nid + id", "ε id·+·id"],
    ["e\u0301\n\u00e9\u00e9\n\u00e9", "é éé"],
    ["👩‍👩‍👧\n🇫🇷🇩🇪\n👍🏽👍", "👩‍👩‍👧· 🇫🇷·🇩🇪 👍🏽·👍"],
    ["𝑎𝑏\n한글\nкот", "𝑎𝑏 한글 кот"],
  ])("%j", (text, expected) => expect(sampleOf(text)).toEqual(plain(expected)));

  test("a long run of joined characters is cut as a person sees it", () => {
    const family = "👩‍👩‍👧";
    expect(sampleOf(`${family}🇫🇷`.repeat(200)).accepted).toEqual([Array(200).fill([family, "🇫🇷"]).flat()]);
  });

  const empty = [
    "ε",
    "ϵ",
    "λ",
    "Λ",
    "eps",
    "epsilon",
    "Epsilon",
    "\\epsilon",
    "\\varepsilon",
    "\\lambda",
    '""',
  ];
  test.each([...empty, "''", "“”", "$\\epsilon$", "𝜀", "(empty)"])("%s is the empty word", (spelling) => {
    for (const text of [`${spelling}\nab`, `${spelling}, ab`, `{${spelling}, ab}`, `${spelling} "ab"`]) {
      expect(sampleOf(text)).toEqual(plain("ε ab"));
    }
  });

  test("a program's strings are split as one list", () => {
    expect(readWords(["", "ab", "ab"]).words).toEqual(words("ε ab ab"));
    expect(readWords(["id", "id + id", ["a b"]]).words).toEqual([["id"], ["id", "+", "id"], ["a b"]]);
  });
});

describe("the reading", () => {
  test.each([
    ["ab\naabb", "lines", "characters"],
    ["id, id + id", "list", "tokens"],
    ["+ ab\n- ba", "signed", "characters"],
    ["ab,yes\nba,no", "table", "characters"],
    ['[["id"]]', "json", "tokens"],
  ])("of %j is reported", (text, layout, split) =>
    expect(readSample(text).reading).toEqual({ layout, split }),
  );

  test.each([
    ["the dog barks", { layout: "lines" }, "the·dog·barks"],
    ["yes\nno", { split: "tokens" }, "yes· no·"],
    ["id + id\nid", { split: "characters" }, "id+id id"],
    ["ab aabb\naaabbb", { layout: "list" }, "ab aabb aaabbb"],
    ["a,b\nb,a", { layout: "list" }, "a b"],
    ["+ a a\n- a a", { layout: "lines" }, "+aa -aa"],
    ["Binary\n01\n10", { layout: "lines" }, "Binary 01 10"],
    ["(id + id)\nid", { split: "tokens" }, "(id·+·id) id·"],
  ])("of %j yields to %j", (text, override, expected) =>
    expect(sampleOf(text, override)).toEqual(plain(expected)),
  );

  test.each([
    ["ab aabb\naaabbb aaaabbbb", "read as one list"],
    ["a, b\nb, a", "layout “list”"],
    ["id + id + id", "layout “lines”"],
    ["a b\naabb", "Spaces were ignored"],
    ['"ab"\naabb', "Only some words are in quotes"],
    ["Verbs\nwalk\ntalked", "If it is a heading"],
    ["ab;\naabb;", "read as a symbol"],
    ["- ba", "skipped as a bullet"],
    ["ab\naabb\nTotal: 2", "Because of the space"],
    ["a, aa, …, aaaaa", "were not given"],
  ])("of %j comes with a notice", (text, notice) =>
    expect(readSample(text).notices.join()).toContain(notice),
  );

  test("of a clean list has no notices", () => {
    for (const text of ["ab\naabb", "ab aabb", "id\nid + id", "+ ab\n- ba"]) {
      expect(readSample(text).notices).toEqual([]);
    }
  });
});

test.each([
  ["", { code: "empty" }],
  ["// nothing yet\n...", { code: "empty" }],
  ["L = {}", { code: "empty" }],
  ["L = {a, b} ∪ {c}", { code: "syntax" }],
  ["L = {ab, aabb", { code: "syntax", line: 1, column: 14, message: expect.stringContaining("Add }") }],
  ["L = {a^n b^n | n ≥ 0}", { code: "syntax", message: expect.stringContaining("shortest words") }],
  ["ab\r\na\0b", { code: "encoding", line: 2, column: 2, message: expect.stringContaining("UTF-8") }],
  ["\x1b[31mab", { code: "encoding", message: expect.stringContaining("U+001B") }],
])("%j is refused", (text, error) => expect(errorOf(() => readSample(text))).toMatchObject(error));
