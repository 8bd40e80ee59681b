package generators

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// command returns the command line that makes the same kit again.
func (j *job) command() string { return j.commandFor(j.order.Given()) }

func (j *job) commandFor(given []rules.Setting) string {
	words := []string{"boardpress", "make", j.product.ID}
	params := j.product.Params()
	for _, s := range given {
		i := slices.IndexFunc(params, func(p rules.Param) bool { return p.Name == s.Name })
		if i < 0 {
			continue // it belongs to verify alone
		}
		switch params[i].Kind {
		case rules.SwitchParam:
			words = append(words, strings.TrimSuffix("--"+s.Name+"="+s.Value, "=true"))
		case rules.FileParam:
			words = append(words, "--"+s.Name, shellWord(filepath.Base(s.Value)))
		default:
			words = append(words, "--"+s.Name, shellWord(s.Value))
		}
	}
	return strings.Join(words, " ")
}

func shellWord(s string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,+", r)
	}
	if s != "" && !strings.ContainsFunc(s, special) {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

// printable replaces what the fonts cannot draw, such as part of a file's name.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if _, _, ok := font.Sans.Glyph(r); !ok {
			return '?'
		}
		return r
	}, text)
}

// rulesCommand returns the command line that prints the rules of the same game.
func (w *wood) rulesCommand() string {
	params := w.product.Params()
	given := slices.DeleteFunc(w.order.Given(), func(s rules.Setting) bool {
		return slices.Contains([]string{kit.Laser.Name, kit.Parts.Name, kit.Size.Name, kit.Cell.Name, kit.Piece.Name}, s.Name) ||
			slices.ContainsFunc(params, func(p rules.Param) bool { return p.Name == s.Name && p.Topic == rules.LaserTopic })
	})
	return w.commandFor(append(given, rules.Set(kit.Parts.Name, string(kit.RulesSection))))
}
