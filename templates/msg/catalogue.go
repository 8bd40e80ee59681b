package msg

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/templates"
)

// pageSuffix ends the id of the wording that a page takes in place of the usual one.
const pageSuffix = "@page"

// An entry is one line of a catalogue: "id(params) = text".
type entry struct {
	params []string
	text   string
}

// catalogues holds each language's entries by id. Every run reads them, which
// is why they are plain lines, and a gap is understood only when it is filled.
var catalogues = sync.OnceValue(func() map[Lang]map[string]entry {
	all := map[Lang]map[string]entry{}
	for _, lang := range Langs() {
		all[lang] = map[string]entry{}
		eachEntry(lang, func(_, id string, e entry) { all[lang][id] = e })
	}
	return all
})

func eachEntry(lang Lang, visit func(file, id string, e entry)) {
	files, _ := fs.Glob(templates.Messages, "messages/"+string(lang)+"/*.txt") // the pattern is valid
	for _, file := range files {
		text, _ := templates.Messages.ReadFile(file) // it was just listed
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			head, words, _ := strings.Cut(line, " = ")
			id, params, declared := strings.Cut(head, "(")
			e := entry{text: words}
			if declared {
				e.params = strings.Split(strings.TrimSuffix(params, ")"), ", ")
			}
			visit(file, id, e)
		}
	}
}

// Has reports whether the catalogue has a message, for ids that are put together.
func Has(id string) bool {
	_, ok := catalogues()[English][id]
	return ok
}

var escapes = strings.NewReplacer(`\n`, "\n", `\s`, " ", `\_`, "\u00a0", `\t`, "\t", `\(`, "{", `\)`, "}", `\\`, `\`)

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return escapes.Replace(text)
}

// A gap is what stands between braces in an entry.
type gap struct {
	param string   // {w}, and in each form below
	verb  string   // {w:.1f}
	forms []string // {n|sheet|sheets}

	option, value string // {--rules}, {--rules standard} or {--size $w}
	bare          bool   // {=rules standard}: the value without its option
}

func parseGap(text string) (g gap) {
	if strings.HasPrefix(text, "--") || text[0] == '=' {
		g.bare = text[0] == '='
		g.option, g.value, _ = strings.Cut(strings.TrimLeft(text, "-="), " ")
		if param, ok := strings.CutPrefix(g.value, "$"); ok {
			g.param, g.value = param, ""
		}
		return g
	}
	if param, forms, ok := strings.Cut(text, "|"); ok {
		return gap{param: param, forms: strings.Split(forms, "|")}
	}
	g.param, g.verb, _ = strings.Cut(text, ":")
	return g
}
