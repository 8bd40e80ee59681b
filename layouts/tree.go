package layouts

import (
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/boardpress/boardpress/templates/msg"
)

// A node is a YAML value with its aliases resolved. A word stays as it was
// typed, so that 01, no and 1e3 can all be names.
type node struct {
	shape shape
	line  int
	word  string
	items []*node // of a list, or the values of a table
	keys  []*node // of a table
	size  int     // the values in it, with aliases expanded
}

type shape uint8

const (
	nothing shape = iota
	word
	list
	table
)

// readTree parses one YAML document.
func readTree(text string) (*node, *FileError) {
	tokens := lexer.Tokenize(text)
	if err := checkTokens(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, syntaxError(err)
	}
	var root *node
	for _, doc := range file.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		n, err := anchors{}.convert(doc.Body, 1, 0)
		switch {
		case err != nil:
			return nil, err
		case n.shape == nothing:
		case root != nil:
			return nil, errorAt(n.line, msg.New("boardfile.second"))
		default:
			root = n
		}
	}
	if root == nil {
		return nil, errorAt(1, msg.New("boardfile.empty", msg.New("boardfile.afresh")))
	}
	return root, nil
}

func tooDeep(line int) *FileError {
	return errorAt(line, msg.New("boardfile.deep", msg.Int(maxDepth)))
}

// checkTokens refuses what would make the parser slow, and finds a bracket
// that was left open on the line where it was opened.
func checkTokens(tokens token.Tokens) *FileError {
	var open []*token.Token
	var indents []int // the columns of the lists and tables that are open outside brackets
	keys, marks := 0, 0
	for i, t := range tokens {
		line := t.Position.Line
		if i == maxValues {
			return errorAt(line, msg.New("boardfile.many-words", msg.Int(maxValues)))
		}
		switch t.Type {
		case token.AnchorType, token.TagType:
			if marks++; marks > maxMarks {
				return errorAt(line, msg.New("boardfile.many-anchors", msg.Int(maxMarks)))
			}
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, t)
		case token.SequenceEndType, token.MappingEndType:
			if len(open) == 0 {
				return errorAt(line, msg.New("boardfile.stray-bracket", msg.Raw(t.Value)))
			}
			open = open[:len(open)-1]
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			if keys++; keys > maxKeys {
				return errorAt(line, msg.New("boardfile.many-keys", msg.Int(maxKeys), msg.Int(maxSites), msg.Int(maxLines)))
			}
			if len(open) > 0 {
				break
			}
			column := t.Position.Column
			if t.Type == token.MappingValueType && t.Prev != nil {
				column = t.Prev.Position.Column
			}
			for len(indents) > 0 && indents[len(indents)-1] >= column {
				indents = indents[:len(indents)-1]
			}
			indents = append(indents, column)
		}
		if len(open)+len(indents) > maxDepth {
			if len(open) > 0 && open[0].Position.Line < line {
				break
			}
			return tooDeep(line)
		}
	}
	if len(open) > 0 {
		return errorAt(open[0].Position.Line, msg.New("boardfile.open-bracket", msg.Raw(open[0].Value)))
	}
	return nil
}

func syntaxError(err error) *FileError {
	line, cause := 1, err.Error()
	if e, ok := errors.AsType[yaml.Error](err); ok {
		if cause = e.GetMessage(); e.GetToken() != nil {
			line = e.GetToken().Position.Line
		}
	}
	cause, _, _ = strings.Cut(cause, "\n")
	return errorAt(line, msg.New("boardfile.syntax", msg.Raw(cause)))
}

// anchors holds the values that aliases can repeat.
type anchors map[string]*node

func (a anchors) convert(from ast.Node, line, depth int) (*node, *FileError) {
	if from == nil {
		return &node{line: line, size: 1}, nil
	}
	t := from.GetToken()
	n := &node{line: t.Position.Line, size: 1}
	if depth > maxDepth {
		return nil, tooDeep(n.line)
	}
	switch from := from.(type) {
	case *ast.AnchorNode:
		value, err := a.convert(from.Value, n.line, depth+1)
		a[from.Name.GetToken().Value] = value
		return value, err
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if a[name] == nil {
			return nil, errorAt(n.line, msg.New("boardfile.lost-alias", msg.Quote("*"+name)))
		}
		return a[name], nil
	case *ast.TagNode:
		return a.convert(from.Value, n.line, depth+1)
	case *ast.LiteralNode:
		n.shape, n.word = word, strings.TrimSpace(from.Value.Value)
	case *ast.SequenceNode:
		n.shape = list
		return n, a.add(n, &n.items, depth, from.Values...)
	case *ast.MappingValueNode:
		return n, a.addPairs(n, depth, from)
	case *ast.MappingNode:
		return n, a.addPairs(n, depth, from.Values...)
	case *ast.NullNode:
		if t.Type != token.ImplicitNullType {
			n.word = t.Value // as a name, null is a word like any other
		}
	default:
		n.shape, n.word = word, strings.TrimSpace(t.Value)
	}
	return n, nil
}

func (a anchors) addPairs(n *node, depth int, pairs ...*ast.MappingValueNode) *FileError {
	n.shape = table
	for _, pair := range pairs {
		if err := a.add(n, &n.keys, depth, pair.Key); err != nil {
			return err
		}
		if err := a.add(n, &n.items, depth, pair.Value); err != nil {
			return err
		}
	}
	return nil
}

// add converts children of n and appends them to one of its slices.
func (a anchors) add(n *node, to *[]*node, depth int, children ...ast.Node) *FileError {
	for _, child := range children {
		c, err := a.convert(child, n.line, depth+1)
		if err != nil {
			return err
		}
		if n.size += c.size; n.size > maxValues {
			return errorAt(n.line, msg.New("boardfile.many-values", msg.Int(maxValues)))
		}
		*to = append(*to, c)
	}
	return nil
}
