package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

// A Setting is one option as a user gives it.
type Setting struct {
	Name  string
	Value string // for a file, its name as messages should show it
	Data  []byte // a file's contents
}

// Set returns the setting that the flag --name value gives.
func Set(name, value string) Setting { return Setting{Name: name, Value: value} }

// Settings are checked values for a list of parameters. The getters return a
// parameter's default if it was not given. Settings belong to one run, and are
// not safe for concurrent use.
type Settings struct {
	params []Param
	given  map[string]value
}

// Parse checks settings against the parameters that they are for. If one is
// given twice, the last counts. Any error is an [*InputError].
func Parse(params []Param, given ...Setting) (*Settings, error) {
	s := &Settings{params: params, given: map[string]value{}}
	for _, setting := range given {
		p, ok := s.declared(setting.Name)
		if !ok {
			return nil, Refusal(setting.Name, msg.New("value.no-option"))
		}
		v, err := p.parse(setting)
		if err != nil {
			return nil, err
		}
		s.given[p.Name] = v
	}
	return s, nil
}

func (s *Settings) declared(name string) (Param, bool) {
	i := slices.IndexFunc(s.params, func(p Param) bool { return p.Name == name })
	if i < 0 {
		return Param{}, false
	}
	return s.params[i], true
}

func (s *Settings) value(name string) value {
	if v, ok := s.given[name]; ok {
		return v
	}
	p, ok := s.declared(name)
	if !ok || p.Default == "" {
		return value{}
	}
	v, err := p.parse(Set(name, p.Default))
	if err != nil {
		panic(fmt.Sprintf("rules: bad default: %v", err))
	}
	return v
}

// Has reports whether the user gave the parameter.
func (s *Settings) Has(p Param) bool {
	_, ok := s.given[p.Name]
	return ok
}

// Text returns a choice, a text or a file's name.
func (s *Settings) Text(p Param) string { return s.value(p.Name).text }

// List returns the items of a list.
func (s *Settings) List(p Param) []string {
	return strings.FieldsFunc(s.Text(p), func(r rune) bool { return r == ',' })
}

// On reports whether a switch is on.
func (s *Settings) On(p Param) bool { return s.Text(p) == "true" }

// Int returns a whole number, or a choice that is one.
func (s *Settings) Int(p Param) int { return int(s.value(p.Name).x) }

// Length returns a length in millimetres.
func (s *Settings) Length(p Param) float64 { return s.value(p.Name).x }

// Pair returns the two halves of a size, a grid or an offset. For a length, y is
// 0 unless it was given as a square.
func (s *Settings) Pair(p Param) (x, y float64) {
	v := s.value(p.Name)
	return v.x, v.y
}

// File returns a file's contents.
func (s *Settings) File(p Param) []byte { return s.value(p.Name).data }

// Seed returns the seed. If none was given it draws one, which from then on
// counts as given, so that whatever used it can be made again.
func (s *Settings) Seed() uint64 {
	if !s.Has(seedParam) {
		seed := 100_000 + rand.Uint64N(900_000) // six digits are easy to read off a sheet
		s.given[seedParam.Name] = value{text: strconv.FormatUint(seed, 10), seed: seed}
	}
	return s.given[seedParam.Name].seed
}

// Given returns the settings that were given, tidied, in the order of their
// parameters.
func (s *Settings) Given() []Setting {
	var given []Setting
	for _, p := range s.params {
		if v, ok := s.given[p.Name]; ok {
			given = append(given, Setting{p.Name, v.text, v.data})
		}
	}
	return given
}
