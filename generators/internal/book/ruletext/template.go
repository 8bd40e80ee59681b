package ruletext

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/rules"
)

// decode accepts a file as editors save it, and checks that it can be printed.
func (r *reader) decode(source []byte) error {
	source, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source)
	if err != nil || bytes.ContainsRune(source, utf8.RuneError) {
		return r.errorf(0, "the file is not Unicode; save it as UTF-8")
	}
	r.source = strings.ReplaceAll(norm.NFC.String(string(source)), "\r\n", "\n")
	for _, c := range r.source {
		if _, _, ok := font.Serif.Glyph(c); !ok && c != '\n' && c != '\t' {
			return r.errorf(r.lineOf(string(c)), "the fonts cannot print %q (%U)", c, c)
		}
	}
	return nil
}

var opensFence = regexp.MustCompile("```[a-z]+")

// fill runs the template. Each fenced block is first marked with the number of
// its line, which conditions would otherwise shift.
func (r *reader) fill() error {
	lines := strings.Split(r.source, "\n")
	for i, line := range lines {
		if strings.Contains(line, "```") {
			lines[i] = opensFence.ReplaceAllString(line, fmt.Sprintf("$0 %d ", i+1))
		}
	}
	t, err := template.New(r.file).Funcs(template.FuncMap{
		"option": r.option, "fact": r.fact, "pieces": r.pieces, "n": r.count, "noun": r.noun,
		"add": func(a, b int) int { return a + b },
		"sub": func(a, b int) int { return a - b },
		"mul": func(a, b int) int { return a * b },
	}).Parse(strings.Join(lines, "\n"))
	var filled bytes.Buffer
	if s := r.order.Setup; err == nil {
		err = t.Execute(&filled, struct {
			Players           int
			Standard, BuiltIn bool
		}{s.Players, s.Rules == rules.Standard, s.BuiltIn})
	}
	if err != nil {
		return r.templateError(err)
	}
	r.filled = filled.Bytes()
	return nil
}

var templatePlace = regexp.MustCompile(`(?s)^template: [^:]*:(\d+)(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

// templateError gives a template's error the form of all the others.
func (r *reader) templateError(err error) error {
	parts := templatePlace.FindStringSubmatch(err.Error())
	if parts == nil {
		return &Error{File: r.file, Err: err}
	}
	line, _ := strconv.Atoi(parts[1])
	return &Error{r.file, line, errors.New(parts[2])}
}

func (r *reader) option(name string) (string, error) {
	i := slices.IndexFunc(r.params, func(p rules.Param) bool { return p.Name == name })
	if i < 0 {
		return "", fmt.Errorf("the game has no option called %q", name)
	}
	return r.order.Text(r.params[i]), nil
}

func (r *reader) fact(name string) (int, error) {
	value, ok := r.order.Setup.Fact(name)
	if !ok {
		return 0, fmt.Errorf("the game has no fact called %q", name)
	}
	return value, nil
}

// pieces counts one piece, or a colour of a kind, or a whole kind.
func (r *reader) pieces(name string) (int, error) {
	total := 0
	for _, s := range r.order.Setup.Pieces {
		p := s.Piece
		if name == p.String() || name == p.Kind.String() || name == p.Colour.String()+" "+p.Kind.String() {
			total += s.Count
		}
	}
	if total == 0 && !namesPiece(name) {
		return 0, fmt.Errorf("there is no piece called %q; write it like \"counter\" or \"red counter\"", name)
	}
	return total, nil
}

func namesPiece(name string) bool {
	for kind := rules.Counter; kind <= rules.Stick; kind++ {
		for colour := rules.Neutral; colour <= rules.Green; colour++ {
			if name == kind.String() || name == colour.String()+" "+kind.String() {
				return true
			}
		}
	}
	return false
}

func (r *reader) count(n int, forms ...string) (string, error) {
	noun, err := r.noun(n, forms...)
	return strconv.Itoa(n) + noBreak + noun, err
}

func (r *reader) noun(n int, forms ...string) (string, error) {
	form, of := r.order.Lang.Plural(n)
	if len(forms) != of {
		return "", fmt.Errorf("give %d forms of the noun, as the messages of this language do", of)
	}
	return forms[form], nil
}
