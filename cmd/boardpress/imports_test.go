package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/boardpress/boardpress/"

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// shared are the packages under rules/internal that are not a family of games.
var shared = []string{"rules/internal/game", "rules/internal/gametest", "rules/internal/rng", "rules/internal/search", "rules/internal/verify"}

// mayImport holds the rules of docs/architecture.md.
func mayImport(from, to string) bool {
	switch {
	case under(to, "codeberg.org/go-pdf/fpdf"):
		return from == "generators/internal/write/pdf"
	case under(to, "github.com/tdewolff/canvas"):
		return from == "generators/internal/draw/outline" && to != "github.com/tdewolff/canvas/renderers"
	case under(to, "github.com/spf13"):
		return from == "cmd/boardpress/internal/cli"
	case !strings.HasPrefix(to, module):
		return to != "C"
	}
	switch to = strings.TrimPrefix(to, module); {
	case from == "templates/msg":
		return to == "templates"
	case to == "templates/msg":
		return true
	case under(from, "layouts", "templates"):
		return false
	case under(from, "rules/internal"):
		family := strings.Join(strings.Split(from, "/")[:3], "/")
		return to == "layouts" || under(to, family) || under(to, shared...)
	case from == "rules":
		return to == "layouts" || under(to, "rules/internal")
	case from == "generators/internal/proof":
		return to == "layouts"
	case under(from, "generators/internal/art", "generators/internal/book/booklet"):
		return !under(to, "cmd", "generators/internal/paper", "generators/internal/wood", "generators/internal/write", "generators/internal/catalogue")
	case under(from, "generators"):
		return !under(to, "cmd")
	}
	return under(to, "cmd") || !strings.Contains(to, "/")
}

func TestImportsFlowOneWay(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	require.NoError(t, err)
	var public []string
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], module)
		if !strings.Contains(from, "/internal/") {
			public = append(public, from)
		}
		for _, to := range paths[1:] {
			assert.True(t, mayImport(from, to), "%s imports %s", from, to)
		}
	}
	assert.ElementsMatch(t, []string{"cmd/boardpress", "generators", "layouts", "rules", "templates", "templates/msg"}, public)
}
