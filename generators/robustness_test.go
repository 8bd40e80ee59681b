package generators

import (
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules"
)

var (
	trials     = flag.Int("trials", 6, "random orders for each product")
	firstTrial = flag.Int("first-trial", 0, "the number of the first random order")
)

var nonsense = []string{"", " ", "0", "-1", "NaN", "1e308", "50m", "999999999999999999999", "x", "1x", "0x0", ",", "a4,a4", "\x00", "\xff", "🎲", "=1+1", "<&>"}

var titles = []string{"Ours", "Щ", "Бабушкин день рождения: большой семейный турнир 2026 года", strings.Repeat("W", 80), "♠ ß ǅ ﬁ", "(a\\b) %s"}

// randomValue returns a value that the parameter's declaration allows.
func randomValue(r *rand.Rand, p rules.Param) string {
	// Small numbers are likelier, and counts stay where a trial is quick.
	number := func(most float64) float64 { return p.Min + (min(p.Max, most)-p.Min)*math.Pow(r.Float64(), 3) }
	if len(p.Choices) > 0 && (p.Kind == rules.ChoiceParam || p.Kind == rules.ListParam || r.IntN(2) == 0) {
		value := p.Choices[r.IntN(len(p.Choices))].Value
		if p.Kind == rules.ListParam {
			value += "," + p.Choices[r.IntN(len(p.Choices))].Value
		}
		return value
	}
	switch p.Kind {
	case rules.SwitchParam:
		return "true"
	case rules.IntParam, rules.GridParam:
		return fmt.Sprintf("%.0f", number(p.Min+60))
	case rules.SeedParam:
		return strconv.FormatUint(r.Uint64(), 10)
	case rules.LengthParam:
		if p.Name == "margin" {
			return fmt.Sprintf("%.1f", number(45))
		}
		return fmt.Sprintf("%.2f", number(p.Min+min(p.Max/3, 600)))
	case rules.SizeParam:
		return fmt.Sprintf("%.0fx%.0f", number(700), number(700))
	case rules.OffsetParam:
		return fmt.Sprintf("%.1f,%.1f", number(p.Max), -number(p.Max))
	}
	return titles[r.IntN(len(titles))]
}

func randomOrder(r *rand.Rand, p Product) []rules.Setting {
	laser := p.row.WoodOnly || !p.row.PaperOnly && r.IntN(3) == 0
	order := []rules.Setting{rules.Set("seed", "1")}
	for _, param := range p.Params() {
		rare := param.Kind == rules.FileParam || param.Topic == rules.PaperTopic && laser || param.Topic == rules.LaserTopic && !laser
		switch n := r.IntN(100); {
		case param.Name == "laser":
			if laser {
				order = append(order, rules.Set(param.Name, "true"))
			}
		case n == 0:
			junk := nonsense[r.IntN(len(nonsense))]
			order = append(order, rules.Setting{Name: param.Name, Value: junk, Data: []byte(junk)})
		case n < 25 && !rare:
			order = append(order, rules.Set(param.Name, randomValue(r, param)))
		}
	}
	return order
}

// TestAnyOptionsGiveSoundFilesOrAClearRefusal takes -trials for a longer search.
func TestAnyOptionsGiveSoundFilesOrAClearRefusal(t *testing.T) {
	for _, p := range Products() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			id := fnv.New64()
			id.Write([]byte(p.ID))
			for trial := *firstTrial; trial < *firstTrial+*trials; trial++ {
				t.Run(strconv.Itoa(trial), func(t *testing.T) {
					tryOrder(t, p, randomOrder(rand.New(rand.NewPCG(id.Sum64(), uint64(trial))), p))
				})
			}
		})
	}
}

func tryOrder(t *testing.T, p Product, order []rules.Setting) {
	command := p.ID
	for _, s := range order {
		command += fmt.Sprintf(" --%s=%q", s.Name, s.Value)
	}
	t.Log(command)
	k, err := Build(t.Context(), p.ID, order...)
	if refusal, ok := errors.AsType[*rules.InputError](err); ok {
		require.NotEmpty(t, refusal.Message)
		require.NotContains(t, refusal.Message, "%!")
		return
	}
	require.NoError(t, err)
	if k.Medium == Paper {
		checkPages(t, k)
		checkPDF(t, k, kitFiles(t, k, "kit.pdf")[0])
		return
	}
	for _, file := range cutFiles(t, k, ".svg") {
		checkInsideBed(t, file)
	}
}

// pathEnd matches the point at which each command of a path ends.
var pathEnd = regexp.MustCompile(`(\S+) (\S+) ?(?:[MLCAZ]|$)`)

// checkInsideBed reads a cut file without the project's own reader.
func checkInsideBed(t *testing.T, file []byte) {
	var svg struct {
		ViewBox string `xml:"viewBox,attr"`
		Paths   []struct {
			Data string `xml:"d,attr"`
		} `xml:"g>path"`
	}
	require.NoError(t, xml.Unmarshal(file, &svg))
	require.NotEmpty(t, svg.Paths)
	var bed [2]float64
	_, err := fmt.Sscanf(svg.ViewBox, "0 0 %g %g", &bed[0], &bed[1])
	require.NoError(t, err)
	for _, path := range svg.Paths {
		for _, end := range pathEnd.FindAllStringSubmatch(path.Data, -1) {
			for axis, word := range end[1:] {
				if v, err := strconv.ParseFloat(word, 64); err != nil || !(v >= 0 && v <= bed[axis]) {
					require.Fail(t, "outside the bed", "%q", end[0])
				}
			}
		}
	}
}
