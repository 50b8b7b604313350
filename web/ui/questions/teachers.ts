// The kinds of hidden teacher, and the text that each one needs.

export const JSON_EXAMPLES = String.raw`true
[false, null, 1]
0
-12.5
1e5
2E-3
1E+2
""
"a\tb"
"\u00e9"
{"id": 7, "tags": ["x", "y"]}
[[], {}]`;

export const hiddenTeachers = {
  grammar: { name: "A hidden grammar", label: "The grammar", example: "S -> aSb | c", rows: 2 },
  regex: { name: "A regular expression", label: "The regular expression", example: "(ab)*c", rows: 1 },
  json: {
    name: "The browser’s JSON.parse",
    label: "Examples, one to a line",
    example: JSON_EXAMPLES,
    rows: 3,
  },
};
