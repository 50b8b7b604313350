import { describe, expect, test } from "vitest";
import { readSample } from "../../web/formats/read-sample.ts";
import { errorOf, sampleOf, words } from "./samples.ts";

const sample = (accepted, rejected) => ({ accepted: words(accepted), rejected: words(rejected) });
const usual = sample("ab aabb", "ba");

describe("accepts ab and aabb, and rejects ba", () => {
  test.each([
    "+ ab\r\n\r\n+ aabb\r\n- ba\r\n",
    "+\tab\n-\tba\n+\taabb",
    "+ab\n+aabb\n-ba",
    "+ ab\n+aabb\n- ba",
    "+ ab\n+ aabb\n– ba",
    "+ ab\n+ aabb\n− ba\n…",
    "✓ ab\n✓ aabb\n✗ ba",
    '+ "ab"\n+ "aabb" // longer\n- "ba"',
    "+ ab, + aabb, - ba",
    "+ab +aabb -ba",
    "+ ab + aabb - ba",
    "seq,y\nab,1\naabb,1\nba,0",
    "+ ab,\n+ aabb,\n- ba",
    "1. + ab\n2. + aabb\n3. - ba",
    "Training data\n+ ab\n+ aabb\n- ba",
    "Examples:\n\n+ ab\n+ aabb\n- ba",
    "# positive\n+ ab\n+ aabb\n# negative\n- ba",
    "ab +\naabb +\nba -",
    "ab yes\naabb yes\nba no",
    "ab: Yes\naabb: Yes\nba: No",
    "ab -> accept\naabb -> accept\nba -> reject",
    "ab 1\naabb 1\nba 0",
    "1 ab\n1 aabb\n0 ba",
    "yes ab\nyes aabb\nno ba",
    "word   label\nab     1\naabb   1\nba     0",
    "Accepted:\nab\naabb\n\nRejected:\nba",
    "Accepted\nab\naabb\nRejected\nba",
    "Homework 2\nPositive examples: ab, aabb\nNegative examples: ba",
    "# Positive\n- ab\n- aabb\n# Negative\nba",
    "Not in the language: ba\nIn the language: ab aabb",
    "ab\naabb\nRejected words:\nba",
    "yes: ab\nno: ba\nyes: aabb",
    "S+ = {ab, aabb}\nS- = {ba}",
    "accepted,rejected\nab,ba\naabb,",
    "Negative\tPositive\nba\tab\n\taabb",
    "word,rejected\nab,no\naabb,no\nba,yes",
    'id,word,label,comment\n1,ab,1,short\n2,aabb,1,\n3,ba,0,"wrong, surely"',
    "1,ab,true\n2,aabb,true\n3,ba,false",
    ",word,label\n0,ab,True\n1,aabb,True\n2,ba,False",
    "w,y\nab,1\naabb,1\nba,0",
    "x,label\nab,1.0\naabb,1.0\nba,0.0",
    "String,In language?\nab,Y\naabb,Y\nba,N",
    "Wort;Gehört dazu\nab;WAHR\naabb;WAHR\nba;FALSCH",
    "foo,bar\nab,yes\naabb,yes\nba,no",
    "| word | label |\n|---|:-:|\n| ab | yes |\n| aabb | yes |\n| ba | no |",
    "word,label\nab,1\nword,label\naabb,1\nba,0",
    "3 2\n1 2 a b\n1 4 a a b b\n0 2 b a",
    "1 2 a b\r\n\r\n1 4 a a b b\r\n0 2 b a\r\n",
    "3\t2\n1\t2\ta\tb\n1\t4\ta\ta\tb\tb\n0\t2\tb\ta",
    "Training set\n3 2\n1 2 ab\n1 4 aabb\n0 2 ba",
    "4 2\n1 2 a b\n-1 1 a\n1 4 a a b b\n0 2 b a",
    '{"accepted": ["ab", "aabb"], "rejected": ["ba"]}',
    '\ufeff// exported\n{\r\n "Rejected": [["b", "a"]],\r\n "Accepted": [["a", "b"], "aabb",],\r\n "note": 1\r\n}',
    '```json\n{"positive": ["ab", "aabb"], "negative": ["ba"]}\n```',
    '{"grammar": {}, "sample": {"accepted": ["ab", "aabb"], "rejected": ["ba"]}}',
    '{"ab": true, "aabb": true, "ba": false}',
    '[["ab", true], ["aabb", true], ["ba", false]]',
    '[{"word": "ab", "label": 1}, {"label": "Yes", "word": "aabb"}, {"word": ["b", "a"], "label": false}]',
    "{'accepted': ['ab', 'aabb'], 'rejected': ['ba']}",
    '{"word": "ab", "label": true}\n{"word": "aabb", "label": true}\n{"word": "ba", "label": false}',
  ])("%j", (text) => expect(sampleOf(text)).toEqual(usual));
});

describe("a table gives the same words however it is saved", () => {
  const labels = [
    ["1", "0"],
    ["yes", "no"],
    ["TRUE", "False"],
    ["+", "-"],
    ["Accept", "REJECT"],
  ];
  const headers = [undefined, ["word", "label"], ["String ", "Accepted"], ["INPUT", "CLASS"]];
  const changes = {
    none: (rows) => rows,
    "columns reversed": (rows) => rows.map((row) => row.toReversed()),
    "every cell quoted": (rows) => rows.map((row) => row.map((cell) => `"${cell}"`)),
    "space after the separator": (rows) => rows.map(([first, second]) => [first, ` ${second}`]),
    "space before a quote": (rows) => rows.map(([first, second]) => [`"${first}"`, ` "${second}"`]),
    "a trailing separator": (rows) => rows.map((row) => [...row, ""]),
    "an empty first column": (rows) => rows.map((row) => ["", ...row]),
    "blank rows": (rows) => rows.flatMap((row) => [[""], row, ["", ""]]),
    "a title": (rows) => [["My sample"], [""], ...rows],
    "a padded title": (rows) => [["Homework 3", ""], ["", ""], ...rows],
    "export details": (rows) => [["Exported", "2024-05-01"], ["Course", "Automata"], [""], ...rows],
    "Excel's hint": (rows, separator) => [[`sep=${separator}`], ...rows],
  };
  test.each(Object.keys(changes))("%s", (name) => {
    for (const separator of [",", ";", "\t"]) {
      for (const [yes, no] of labels) {
        for (const header of headers) {
          const rows = [...(header ? [header] : []), ["ab", yes], ["aabb", yes], ["ba", no]];
          const text = changes[name](rows, separator)
            .map((row) => row.join(separator))
            .join("\r\n");
          expect(sampleOf(text), text).toEqual(usual);
        }
      }
    }
  });
});

test.each([
  ["+ ab\n+ aabb", "ab aabb", ""],
  ["+ ε\n- a", "ε", "a"],
  ["+\n+ ab\n- a", "ε ab", "a"],
  ["+ -1\n- 1-", "-1", "1-"],
  ["+ id + id\n+ id\n- id +", "id·+·id id·", "id·+"],
  ["+ a,1\n+ b,1\n- c,0", "a,1 b,1", "c,0"],
  ["+01\n+0011\n-10", "01 0011", "10"],
  ["word,label\n,1\nab,1\na,0", "ε ab", "a"],
  ["\t1\nab\t1\na\t0", "ε ab", "a"],
  ['"",yes\neps,yes\na,no', "ε", "a"],
  ["word,label\nab,1", "ab", ""],
  ["ab,1\naabb,1", "ab aabb", ""],
  ["word,label\n0,1\n1,0", "0", "1"],
  ["label,word\n0,1\n1,0", "0", "1"],
  ["01,1\n0011,1\n0,0\n1,0", "01 0011", "0 1"],
  ["0,yes\n1,no", "0", "1"],
  ["word,yes\nwords,yes\nwordd,no", "word words", "wordd"],
  ["x,y\nab,1\nba,0", "ab", "ba"],
  ["ab,accepted\nba,rejected", "ab", "ba"],
  ["foo,accepted\nab,1\nba,0", "ab", "ba"],
  ['word,label\n"[x,x]",1\n"[x,",0', "[x,x]", "[x,"],
  ["[x,x];yes\n[x,;no", "[x,x]", "[x,"],
  ['word,label\n"""a""",1\na,0', '"a"', "a"],
  ["the dog barks,yes\ndog the,no", "the·dog·barks", "dog·the"],
  ["the dog barks\t1\nbarks\t0", "the·dog·barks", "barks·"],
  ["Accepted:\nthe dog barks\nthe cat sleeps\nRejected:\ndog the", "the·dog·barks the·cat·sleeps", "dog·the"],
  ["1 0\n1 2 0 1\n0 1 1", "ε 01", "1"],
  ["2 12\n1 2 10 11\n0 1 10", "10·11", "10·"],
  ["1 2\n1 2 a b", "ab", ""],
  ["1 1 a\n0 1 b", "a", "b"],
  ['{"accepted": [[], "", [0, 1]], "rejected": null}', "ε 01", ""],
  ['{"accepted": [["ε"], ["e", "p", "s"], ["id"]]}', "ε· eps id·", ""],
  ['{"accepted": [["e\\u0301"]]}', "é", ""],
  ['{"accepted": ["id", "id + id"]}', "id· id·+·id", ""],
  ['{"a":1}\n{"a":{}}', '{"a":1} {"a":{}}', ""],
])("%j", (text, accepted, rejected) => expect(sampleOf(text)).toEqual(sample(accepted, rejected)));

test.each([
  ["+ ab\n\n+ aabb\n- ab", 4, 3, "“ab” is accepted on line 1 and rejected on line 4"],
  ["word,label\nab,no\n\nab,YES", 4, 1, "accepted on line 4 and rejected on line 2"],
  ["+ ε\n- eps", 2, 3, "“ε”"],
  ["1 2 a b\n0 2 a b", 2, 1, "“ab”"],
  ['{"accepted": ["ab"],\n "rejected": [["a", "b"]]}', 2, 15, "accepted on line 1 and rejected on line 2"],
  ["+ ab\n+ aabb\naaabbb\n- ba", 3, 1, "has no label"],
  ["word,label\nab,yes\nba,maybe", 3, 4, "“maybe” is no label"],
  ["ab,yes\naabb,yes\nba,nope", 3, 4, "“nope” is no label"],
  ["string,in L\nab,x\nba,", 2, 4, "“x” is no label"],
  ["word,label\nab,1\nba", 3, 1, "has no label"],
  ["word,label\nab,1\n[x,x],1", 3, 1, "in double quotes"],
  ['word,label\nab,1\n"ba,0', 3, 1, "not closed"],
  ["3 2\n1 2 a b\n1 3 a a b b\n0 2 b a", 3, 1, "length 3 but has 4 symbols"],
  ['{"accepted": ["ab" "ba"]}', 1, 20, "comma expected"],
  ['{"accepted": ["ab",\n', 1, 20, "not valid JSON"],
  ['{"accepted": "ab"}', 1, 14, "in an array"],
  ['{"accepted": [["a", null]]}', 1, 21, "array of symbols"],
  ['{"wurds": ["ab"]}', 1, 1, 'no "accepted"'],
])("%j is refused at %i:%i", (text, line, column, message) => {
  expect(errorOf(() => readSample(text))).toMatchObject({
    line,
    column,
    message: expect.stringContaining(message),
  });
});

test("a header alone has no words", () => {
  expect(errorOf(() => readSample("word,label\n")).code).toBe("empty");
});

test("a layout that the text lacks is refused, with what it needs", () => {
  expect(() => readSample("ab\naabb", { layout: "table" })).toThrow("word,label");
});

test("an Abbadingo file that is cut short says so", () => {
  expect(readSample("9 2\n1 2 a b\n0 2 b a").notices).toEqual([expect.stringContaining("announces 9 words")]);
});
