package layouts

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/templates/msg"
)

// A reader turns the nodes of a file into a board. It keeps the first error
// and carries on with harmless values, so that its callers need not check.
type reader struct {
	board *Board
	index map[string]int
	err   *FileError
}

func (r *reader) fail(line int, words msg.Message) {
	if r.err == nil {
		r.err = errorAt(line, words)
	}
}

// A field is one entry of a table. Its value is nothing if the key is absent.
type field struct {
	key   int // the line of the key, or 0
	value *node
}

var respell = strings.NewReplacer("-", "", "_", "", " ", "", "center", "centre")

// fields returns a table's entries for the known keys, which match in any
// letter case and with or without their hyphens.
func (r *reader) fields(n *node, known ...string) map[string]field {
	fields := map[string]field{}
	for _, name := range known {
		fields[name] = field{value: &node{line: n.line}}
	}
	for i, key := range n.keys {
		typed := respell.Replace(strings.ToLower(key.word))
		k := slices.IndexFunc(known, func(name string) bool { return respell.Replace(name) == typed })
		switch {
		case k < 0:
			r.fail(key.line, msg.New("boardfile.unknown-key", msg.Quote(key.word), msg.Join(", ", msg.Raws(known...)...)))
		case fields[known[k]].key != 0:
			r.fail(key.line, msg.New("boardfile.key-twice", msg.Raw(known[k]), msg.Int(fields[known[k]].key)))
		default:
			fields[known[k]] = field{key.line, n.items[i]}
		}
	}
	return fields
}

// expect reports whether n has the shape, or is empty.
func (r *reader) expect(n *node, s shape, what, example msg.Message) bool {
	if n.shape == s || n.shape == nothing || n.shape != word && len(n.items) == 0 {
		return true
	}
	r.fail(n.line, msg.New("boardfile.shape", what, example))
	return false
}

// text returns one line of text of limited length.
func (r *reader) text(n *node, what msg.Message, most int) string {
	switch {
	case n.shape == list || n.shape == table:
		r.fail(n.line, msg.New("boardfile.not-text", what))
	case utf8.RuneCountInString(n.word) > most:
		r.fail(n.line, msg.New("boardfile.long", what, msg.Quote(n.word), msg.Int(most)))
	case strings.ContainsFunc(n.word, func(c rune) bool { return !unicode.IsPrint(c) || c == utf8.RuneError }):
		r.fail(n.line, msg.New("boardfile.invisible", what, msg.Quote(n.word)))
	}
	return n.word
}

// optional returns text that may be left empty.
func (r *reader) optional(n *node, what msg.Message, most int) string {
	if n.shape == nothing {
		return ""
	}
	return r.text(n, what, most)
}

func (r *reader) name(n *node, what msg.Message) string {
	name := r.text(n, what, maxName)
	if name == "" {
		r.fail(n.line, msg.New("boardfile.no-name", what))
	}
	return name
}

func (r *reader) flag(n *node, key string) bool {
	switch strings.ToLower(r.optional(n, msg.Raw(key), maxName)) {
	case "true", "yes", "y", "on", "1":
		return true
	case "false", "no", "n", "off", "0", "":
	default:
		r.fail(n.line, msg.New("boardfile.not-flag", msg.Raw(key), msg.Quote(n.word)))
	}
	return false
}

func (r *reader) number(n *node) float64 {
	x, err := strconv.ParseFloat(strings.Replace(n.word, ",", ".", 1), 64)
	switch {
	case err != nil || math.IsNaN(x):
		r.fail(n.line, msg.New("boardfile.not-number", msg.Quote(n.word)))
	case math.Abs(x) > maxDistance:
		r.fail(n.line, msg.New("boardfile.far", msg.Quote(n.word), msg.Int(maxDistance)))
	}
	return x
}

func (r *reader) point(n *node, what msg.Message) Point {
	if n.shape != list || len(n.items) != 2 {
		r.fail(n.line, msg.New("boardfile.not-point", what))
		return Point{}
	}
	return Point{r.number(n.items[0]), r.number(n.items[1])}
}

// site finds a site by name; failing that, by the one name that differs from
// it only in letter case.
func (r *reader) site(n *node) int {
	name := r.name(n, msg.New("boardfile.what.site-name"))
	if site, ok := r.index[name]; ok || r.err != nil {
		return site
	}
	var alike []int
	for i, s := range r.board.Sites {
		if strings.EqualFold(s.Name, name) {
			alike = append(alike, i)
		}
	}
	if len(alike) == 1 {
		return alike[0]
	}
	cure := msg.New("boardfile.no-site.add")
	if strings.Contains(name, " ") || strings.Contains(name, ";") {
		cure = msg.New("boardfile.no-site.commas")
	}
	for _, s := range r.board.Sites {
		if latin.Replace(strings.ToLower(s.Name)) == latin.Replace(strings.ToLower(name)) {
			cure = msg.New("boardfile.no-site.lookalike", msg.Quote(s.Name))
		}
	}
	r.fail(n.line, msg.New("boardfile.no-site", msg.Quote(name), cure))
	return 0
}

// latin replaces the Cyrillic letters that, in one case or both, pass for Latin.
var latin = strings.NewReplacer("а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "к", "k", "м", "m", "о", "o", "р", "p", "т", "t", "х", "x")

// sites reads a list of names, or one name by itself.
func (r *reader) sites(n *node, what msg.Message) []int {
	if n.shape == word {
		return []int{r.site(n)}
	}
	var sites []int
	if r.expect(n, list, what, msg.Raw("[a1, b1, c1]")) {
		for _, item := range n.items {
			sites = append(sites, r.site(item))
		}
	}
	return sites
}

// once refuses a list that names a site twice, with a message that takes its name.
func (r *reader) once(sites []int, line int, id string) {
	seen := map[int]bool{}
	for _, site := range sites {
		if seen[site] && r.err == nil {
			r.fail(line, msg.New(id, msg.Quote(r.board.Sites[site].Name)))
		}
		seen[site] = true
	}
}
