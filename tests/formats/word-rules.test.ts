// The rules of docs/input.md for word lists, each with texts that a simpler reader gets wrong.
import { describe, expect, test } from "vitest";
import { sampleFrom } from "../../web/api/arguments/inputs.ts";
import { readSample, readWords } from "../../web/formats/read-sample.ts";
import { readWord, respelled, writeWord } from "../../web/formats/word.ts";
import { errorOf, sampleOf, word, words } from "./samples.ts";

const sample = (accepted, rejected = "") => ({ accepted: words(accepted), rejected: words(rejected) });
const noticesOf = (text) => readSample(text).notices.join("\n");

describe("wrapping comes off, with a notice", () => {
  test.each([
    "\\(xy\\), \\(xxyy\\)",
    "$$xy, xxyy$$",
    "\\mathtt{xy}, \\textit{\\textbf{xxyy}}",
    "\\verb|xy|, \\verb|xxyy|",
    "$\\{xy,\\;xxyy,\\;\\dots\\}$",
    "\\begin{enumerate}\n\\item xy\n\\item $xxyy$ % two\n\\item \\ldots\n\\end{enumerate}",
    "**xy**, **xxyy**",
    ...["> ", "➢ ", "– ", "o ", "★ ", "\uf0b7"].map((bullet) => `${bullet}xy\n${bullet}xxyy`),
    "• xy • xxyy",
    "1. xy 2. xxyy",
    "(a) xy\n(b) xxyy",
    "i. xy\nii. xxyy",
    "1. xy\n1. xxyy",
    "1 xy\n2 xxyy",
    "I. xy\nII. xxyy",
    "c)xy\nd)xxyy",
    "① xy\n② xxyy",
    "=> xy\n=> xxyy",
    "• xy\n• xxyy\nand so on",
    "xy \\quad xxyy",
    "xy, , \nxxyy, , ",
    '"xy","",""\n"xxyy","",""',
    "xy;;;\nxxyy;;;",
    ",xy\n,xxyy",
    "word,,\nxy,,\nxxyy,,",
  ])("%j", (text) => {
    expect(sampleOf(text)).toEqual(sample("xy xxyy"));
    expect(noticesOf(text)).toContain("layout “lines”");
  });
});

describe("labels are read, with a notice", () => {
  test.each([
    "a) xy yes\nb) yx no\nc) xxyy yes",
    "• xy ✓\n• xxyy ✓\n• yx ✗",
    "xy (accepted)\nxxyy (accepted)\nyx (rejected)",
    "xy - valid\nxxyy - valid\nyx - invalid",
    "xy ∈ L\nxxyy ∈ L\nyx ∉ L",
    ...[" (no)", " ✗", ",no", "\t0", " not in L", " // rejected"].map((label) => `xy\nxxyy\nyx${label}`),
    "xy,\nxxyy,\nyx,0",
    "xy\nxxyy\n- yx",
    "xy\nxxyy\nCounterexamples:\nyx",
    "++\nxy\nxxyy\n--\nyx",
    "Should match: xy, xxyy\nShould not match: yx",
    "word,is_invalid\nxy,0\nxxyy,0\nyx,1",
    "item,grade\nxy,pass\nxxyy,pass\nyx,fail",
    "id\tword\tlabel\n1\txy\t1\n2\txxyy\t1\n3\tyx\t0",
    "\\begin{tabular}{l|c}\nword & label \\\\ \\hline\n$xy$ & yes \\\\\nxxyy & yes \\\\\nyx & no\n\\end{tabular}",
    '[("xy", True), ("xxyy", True), ("yx", False)]',
    '[["xy", 1], ["xxyy", 1], ["yx", 0]]',
    '[{"word": "xy", "rejected": false}, {"word": "xxyy", "rejected": false}, {"word": "yx", "rejected": true}]',
  ])("%j", (text) => {
    expect(sampleOf(text)).toEqual(sample("xy xxyy", "yx"));
    expect(noticesOf(text)).toContain("label");
  });
});

describe("labels that are not certain are refused", () => {
  test.each([
    ["word,verdict\nab,keep\nba,drop", "“keep” is no label in the column “verdict”"],
    ["word,mark\nab,x\nba,", "column “mark”"],
    ["word\tlabel\nab\t1\nba\t\naa\t0", "“ba” has no label"],
    ["ab,1\nba,\naa,0\nbb,0", "“ba” has no label"],
    ["xy accept\nyx reject\nxxyy", "“xxyy” has no label"],
    ["word,hasError\nab,0\nba,1", "“hasError” may mean"],
    ["word,expected,actual\nab,1,1\nba,0,1", "“expected” or “actual”"],
    ['[{"word": "ab", "grade": "A"}]', "“grade”"],
    ['[{"word": "ab"}, {"word": "ba", "label": false}]', "“ab” has no label"],
    ["Good:\nxy\nNope:\nyx", "“Nope:” looks like a title"],
    ["{0^n 1^n | n is even}", "describes"],
  ])("%j", (text, message) => expect(errorOf(() => readSample(text)).message).toContain(message));
});

describe("when in doubt it is a word, and what looks odd is named", () => {
  test.each([
    ["L1\nL2\nR1", "L1 L2 R1"],
    ["(a) a+a (b)", "(a) a+a (b)"],
    ["a a,a a,a,a", "a a,a a,a,a", "spaces alone"],
    ["1\n[1,false,2]", "1 [1,false,2]"],
    ["s; {} {s;}", "s; {} {s;}"],
    ["[true]\n1\n[false]\n2", "[true] 1 [false] 2"],
    ["(1) 1+1", "(1) 1+1"],
    ["-\nab", "- ab"],
    ["{a, b}\n{a}", "{a,b} {a}"],
    ["while c:\nx = 1", "while·c·: x·=·1"],
    ["L = 1\nR = 2", "L=1 R=2"],
    ["case 1:\ncase 2:\nbreak", "case·1·: case·2·: break·"],
    ["a # b\na # b # c", "a#b a#b#c"],
    ["$5, $12, $3.50", "$5 $12 $3.50"],
    ["x and y, x or y", "x·and·y x·or·y"],
    ["examples\ntests\ndocs", "examples tests docs", "If it is a heading"],
    ["empty\nfull", "empty full", "write ε"],
    ["a, b, etc", "a b etc", "write …"],
    ["C:\\temp\nC:\\users", "C:\\temp C:\\users", "LaTeX"],
    ["ab, a²b²", "ab a²b²", "write it out"],
    ["xy,A\nyx,B\nxx,B", "xy,A yx,B xx,B", "If they are labels"],
    ["x = true\ny = false", "x·=·true y·=·false", "If they are labels"],
    ["xy\nxxyy\n*yx", "xy xxyy *yx", "Rejected:"],
    ["_xy_\n_xxyy_", "_xy_ _xxyy_", "If it is a bullet"],
    ["walk walks walked\ntalk", "walk walks walked talk", "one list"],
    ['{"ok": true, "id": 7}', '{·"·ok·"·:·true·,·"·id·"·:·7·}', "one word"],
  ])("%j", (text, expected, notice = undefined) => {
    expect(sampleOf(text)).toEqual(sample(expected));
    expect(noticesOf(text)).toEqual(notice ? expect.stringContaining(notice) : "");
  });

  test("the layout “lines” takes each line as it stands", () => {
    expect(sampleOf("Words:\n$a$\n1.a\n…", { layout: "lines" })).toEqual(sample("Words: $a$ 1.a …"));
  });

  test("a program's strings are literal", () => {
    expect(sampleFrom(["lambda", "eps", '"a"', "", "...", "λ"])).toEqual({
      ...sample('lambda eps "a" ε ... λ'),
      notices: [],
    });
    expect(sampleFrom({ accepted: ["ab"], rejected: ["eps"] }).rejected).toEqual(words("eps"));
    expect(() => sampleFrom({ accepted: ["a"], negative: ["b"] })).toThrow("“negative”");
  });
});

describe("one tokeniser, and one alphabet for a run", () => {
  test("punctuation comes apart, but not an operator, a number or a contraction", () => {
    expect(sampleOf("if (x[i]<=3.5) n++;\ndon't go!")).toEqual(
      sample("if·(·x·[·i·]·<=·3.5·)·n·++·; don't·go·!"),
    );
    expect(readWords(["stmt", "if cond then stmt"]).words).toEqual(words("stmt· if·cond·then·stmt"));
  });

  test.each([
    ["[x,]", "[·]·,·x", "[x,]"],
    ["[x,] [,x]", "[·]·,·x", "[x,] [,x]"],
    ["[x,], [y,]", "[·]·,·x", "[x,] [y,]"],
    ["id+", "id·+", "id·+"],
    ["id +, + id", "id·+", "id·+ +·id"],
    ["+ id\n+ id id", "id·+", "+·id +·id·id"],
    ["dog the fox", "the·dog", "dog·the·fox"],
  ])("%j over %s", (text, alphabet, expected) => {
    expect(sampleOf(text, { alphabet: word(alphabet) })).toEqual(sample(expected));
  });

  test("a name of ε that the alphabet spells is a word", () => {
    expect([readWord("eps", [..."spe"]), readWord("eps", [..."ab"])]).toEqual(words("eps ε"));
  });

  test("a space that is a symbol of the run stays in a word", () => {
    expect([readWord("a b", [..."ab "]), readWord('a " " b', [..."ab "])]).toEqual([[..."a b"], [..."a b"]]);
  });

  test("a stored word follows a change of split", () => {
    expect(respelled(word("id+"), word("id·+"))).toEqual(word("id·+"));
    expect(respelled(word("id·+"), word("id+"))).toEqual(word("id+"));
  });

  test.each([
    [[["New York", "sleeps"], ["Kim", "sleeps"], ["New York"]]],
    [[["a", " ", "b"], ["a", "b"], [" "], ["a", "\n"]]],
    [[['"', "a", '"'], ["a"], ["a", "=", '"', '"']]],
    [[["ε"], ["a"], []]],
    [
      [
        ["e", "p", "s"],
        ["a", "b"],
        ["'", "a", "'"],
      ],
    ],
  ])("the words %j read back as they are printed", (list) => {
    const text = list.map((symbols) => writeWord(symbols, list.flat())).join("\n");
    expect(sampleOf(text).accepted).toEqual(list);
  });
});
