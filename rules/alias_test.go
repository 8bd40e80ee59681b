package rules

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "copy the declarations of aliased types into their comments")

// copyLead starts the part of an alias's comment that is copied.
const copyLead = "It is declared elsewhere, as:"

// An alias is a public name for a type of another package.
type alias struct {
	name, file string
	dir, real  string // the type's package and its name there
	doc        *ast.CommentGroup
}

// TestAliasesShowTheirDeclarations keeps go doc true: the comment of an alias ends
// with the exported fields and methods of the type behind it.
func TestAliasesShowTheirDeclarations(t *testing.T) {
	positions := token.NewFileSet()
	aliases := findAliases(t, positions)
	require.NotEmpty(t, aliases)
	for _, a := range slices.Backward(aliases) { // so that an update moves no comment that is still to come
		require.NotNil(t, a.doc, "%s has no comment", a.name)
		want, _, _ := strings.Cut(a.doc.Text(), "\n"+copyLead)
		if declared := a.declaration(t, aliases); declared != "" {
			want += "\n" + copyLead + "\n\n" + regexp.MustCompile(`(?m)^.`).ReplaceAllString(declared, "\t$0")
		}
		if !*update {
			assert.Equal(t, want, a.doc.Text(), "%s: run this test with -update", a.name)
			continue
		}
		source, err := os.ReadFile(a.file)
		require.NoError(t, err)
		start, end := positions.Position(a.doc.Pos()), positions.Position(a.doc.End())
		comment := strings.ReplaceAll(commented(want), "\n", "\n"+strings.Repeat("\t", start.Column-1))
		require.NoError(t, os.WriteFile(a.file, slices.Concat(source[:start.Offset], []byte(comment), source[end.Offset:]), 0o600))
	}
}

func parseDir(t *testing.T, positions *token.FileSet, dir string) (files []*ast.File) {
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	require.NoError(t, err)
	for _, name := range names {
		if !strings.HasSuffix(name, "_test.go") {
			file, err := parser.ParseFile(positions, name, nil, parser.ParseComments|parser.SkipObjectResolution)
			require.NoError(t, err)
			files = append(files, file)
		}
	}
	return files
}

func findAliases(t *testing.T, positions *token.FileSet) (aliases []alias) {
	for _, file := range parseDir(t, positions, ".") {
		dirs := map[string]string{}
		for _, imported := range file.Imports {
			_, within, _ := strings.Cut(strings.Trim(imported.Path.Value, `"`), "/boardpress/")
			dirs[path.Base(within)] = filepath.Join("..", within)
		}
		var doc *ast.CommentGroup // of the declaration that the walk is in
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.GenDecl:
				doc = n.Doc
			case *ast.TypeSpec:
				if pkg, name, foreign := strings.Cut(types.ExprString(n.Type), "."); foreign && n.Assign.IsValid() && n.Name.IsExported() {
					aliases = append(aliases, alias{n.Name.Name, positions.File(n.Pos()).Name(), dirs[pkg], name, cmp.Or(n.Doc, doc)})
				}
			}
		}
	}
	return aliases
}

// declaration returns the exported part of the type behind an alias, under
// public names, or "" for a plain type with no methods.
func (a alias) declaration(t *testing.T, all []alias) string {
	public := func(e ast.Expr) string {
		return regexp.MustCompile(`[\w.]+`).ReplaceAllStringFunc(types.ExprString(e), func(name string) string {
			if i := slices.IndexFunc(all, func(b alias) bool {
				return b.dir == a.dir && b.real == name || filepath.Base(b.dir)+"."+b.real == name
			}); i >= 0 {
				return all[i].name
			}
			if token.IsIdentifier(name) && token.IsExported(name) {
				return filepath.Base(a.dir) + "." + name
			}
			return name
		})
	}
	var shape ast.Expr
	var methods string
	for _, file := range parseDir(t, token.NewFileSet(), a.dir) {
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.TypeSpec:
				if n.Name.Name == a.real {
					shape = n.Type
				}
			case *ast.FuncDecl:
				if n.Recv != nil && n.Name.IsExported() && strings.TrimPrefix(public(n.Recv.List[0].Type), "*") == a.name {
					methods += fmt.Sprintf("\n%s\nfunc (%s) %s%s\n", commented(n.Doc.Text()), public(n.Recv.List[0].Type), n.Name, strings.TrimPrefix(public(n.Type), "func"))
				}
			}
		}
	}
	require.NotNil(t, shape, a.name)
	body := public(shape)
	if s, ok := shape.(*ast.StructType); ok {
		body = "struct {\n" + exportedFields(s, public) + "}"
	} else if methods == "" {
		return ""
	}
	source, err := format.Source([]byte("type " + a.name + " " + body + "\n" + methods))
	require.NoError(t, err)
	return string(source)
}

func exportedFields(s *ast.StructType, public func(ast.Expr) string) (fields string) {
	for _, f := range s.Fields.List {
		var names []string
		for _, name := range f.Names {
			if name.IsExported() {
				names = append(names, name.Name)
			}
		}
		if f.Names == nil || names != nil {
			fields += strings.TrimSpace(fmt.Sprintf("%s\n%s %s %s", commented(f.Doc.Text()), strings.Join(names, ", "), public(f.Type), commented(f.Comment.Text()))) + "\n"
		}
	}
	return fields
}

// commented returns text as lines of comment, spaced as gofmt spaces them.
func commented(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line[0] != '\t' {
			line = " " + line
		}
		lines = append(lines, strings.TrimRight("//"+line, " \n"))
	}
	return strings.Join(lines, "\n")
}
