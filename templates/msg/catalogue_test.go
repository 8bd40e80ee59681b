package msg

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	idForm  = regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)+(@page)?$`)
	gapForm = regexp.MustCompile(`\{([^{}]+)\}`)
)

func TestEntriesAreWellFormed(t *testing.T) {
	for _, g := range grammars {
		seen := map[string]bool{}
		eachEntry(g.lang, func(file, id string, e entry) {
			where := file + ": " + id
			assert.Regexp(t, idForm, id, file)
			assert.True(t, strings.HasPrefix(id, strings.TrimSuffix(path.Base(file), ".txt")+"."), "%s should begin with its file's name", where)
			assert.False(t, seen[id], "%s stands twice", where)
			seen[id] = true
			assert.NotEmpty(t, e.text, where)
			assert.False(t, strings.ContainsAny(gapForm.ReplaceAllString(e.text, ""), "{}"), "%s has a stray brace", where)
			assert.Equal(t, catalogues()[English][strings.TrimSuffix(id, pageSuffix)].params, e.params, "%s declares other arguments than the English", where)
			for _, found := range gapForm.FindAllStringSubmatch(e.text, -1) {
				gap := parseGap(found[1])
				assert.True(t, gap.param == "" || slices.Contains(e.params, gap.param), "%s does not declare %s", where, found[0])
				assert.True(t, gap.forms == nil || len(gap.forms) == len(g.plurals), "%s: %s needs %d forms", where, found[0], len(g.plurals))
				assert.Regexp(t, `^(\+?(\.\d)?[fg])?$`, gap.verb, where)
			}
		})
	}
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := slices.Collect(maps.Keys(catalogues()[English]))
	for _, lang := range Langs()[1:] {
		for _, id := range english {
			_, ok := catalogues()[lang][id]
			assert.True(t, ok, "%s is missing in %s", id, lang)
		}
		for id := range catalogues()[lang] {
			assert.True(t, Has(id), "%s is only in %s", id, lang)
		}
	}
}

// A use is a string of the source that names a message, or the start that
// several share.
type use struct {
	id, where string
	args      int // negative if they cannot be counted
}

// wordingCalls take an id and then its arguments.
var wordingCalls = []string{"New", "T", "Error", "Say", "Refuse"}

func usesInGo(t *testing.T, file string) (uses []use) {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, file, nil, parser.SkipObjectResolution)
	require.NoError(t, err)
	counted := map[ast.Expr]int{}
	ast.Inspect(tree, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			if f, ok := n.Fun.(*ast.SelectorExpr); ok && slices.Contains(wordingCalls, f.Sel.Name) && n.Args != nil && !n.Ellipsis.IsValid() {
				counted[n.Args[0]] = len(n.Args)
			}
		case *ast.BasicLit:
			if text, err := strconv.Unquote(n.Value); err == nil {
				uses = append(uses, use{text, files.Position(n.Pos()).String(), counted[n] - 1})
			}
		}
		return true
	})
	return uses
}

func usesInSource(t *testing.T) (uses []use) {
	quoted := regexp.MustCompile(`"([a-z0-9.-]+)"`)
	require.NoError(t, filepath.WalkDir("../..", func(file string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && (d.Name() == "node_modules" || d.Name() != ".." && d.Name()[0] == '.'):
			return fs.SkipDir
		case strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go"):
			uses = append(uses, usesInGo(t, file)...)
		case strings.HasSuffix(file, ".html"):
			text, err := os.ReadFile(file)
			for _, found := range quoted.FindAllStringSubmatch(string(text), -1) {
				uses = append(uses, use{found[1], file, -1})
			}
			return err
		}
		return nil
	}))
	return uses
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	english := catalogues()[English]
	areas, unused := map[string]bool{}, map[string]bool{}
	for id := range english {
		area, _, _ := strings.Cut(id, ".")
		areas[area], unused[strings.TrimSuffix(id, pageSuffix)] = true, true
	}
	fileName := regexp.MustCompile(`\.(html|css|js|txt|yaml|md|pdf|svg|png|csv|dxf|zip)$`)
	for _, u := range usesInSource(t) {
		area, _, dotted := strings.Cut(u.id, ".")
		e, known := english[u.id]
		switch {
		case known:
			delete(unused, u.id)
			assert.True(t, u.args < 0 || u.args == len(e.params), "%s: %s takes %d arguments", u.where, u.id, len(e.params))
		case !dotted || !areas[area] && u.args < 0:
		case strings.HasSuffix(u.id, "."):
			maps.DeleteFunc(unused, func(id string, _ bool) bool { return strings.HasPrefix(id, u.id) })
		case idForm.MatchString(u.id) && !fileName.MatchString(u.id):
			t.Errorf("%s: there is no message %s", u.where, u.id)
		}
	}
	assert.Empty(t, slices.Sorted(maps.Keys(unused)), "nothing says these")
}
