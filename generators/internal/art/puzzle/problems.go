package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

var difficulty = rules.Param{
	Name: "difficulty", Kind: rules.ChoiceParam, Default: "medium", Topic: rules.PaperTopic, Common: true,
	Label: kit.T("Difficulty", "Сложность"),
	Help:  kit.T("how hard the scrambles are, from 10 moves to 40", "насколько трудны задачи: от 10 до 40 ходов"),
	Choices: []rules.Choice{
		kit.Choose("easy", "Easy", "Лёгкие"), kit.Choose("medium", "Medium", "Средние"), kit.Choose("hard", "Hard", "Трудные"),
	},
}

// scrambleMoves is the length of the shortest solution at each difficulty.
var scrambleMoves = map[string]int{"easy": 10, "medium": 24, "hard": 40}

func scrambleCount() rules.Param {
	p := kit.Count(kit.T("scrambles to print", "сколько задач напечатать"), "8", 100)
	p.Topic = rules.PaperTopic
	return p
}

// scrambles returns the order's scrambles, no two alike.
func scrambles(o *kit.Order) []rules.Solution {
	if o.Setup.Puzzle().Scramble == nil {
		return nil
	}
	var all []rules.Solution
	for n := 0; len(all) < o.Int(scrambleCount()); n++ {
		s := o.Setup.Puzzle().Scramble(o.Seed, n, scrambleMoves[o.Text(difficulty)])
		if !slices.ContainsFunc(all, func(t rules.Solution) bool { return slices.Equal(s.From.Placed, t.From.Placed) }) {
			s.Name = kit.T(fmt.Sprint("Scramble ", len(all)+1), fmt.Sprint("Задача ", len(all)+1))
			all = append(all, s)
		}
	}
	return all
}

// confirmScrambles plays each scramble's answer through the engine, from the
// start that is printed.
func confirmScrambles(setup *rules.Setup, problems []rules.Solution) rules.Finding {
	f := rules.Finding{Claim: rules.Solutions, Subject: "scrambles", Grade: rules.Witnessed,
		Detail: "each scramble of this seed is put in order by its printed answer, replayed move by move"}
	for _, p := range problems {
		start := slices.Repeat([]string{"0"}, len(setup.Board.Sites))
		for _, tile := range p.From.Placed {
			start[tile.Site] = strconv.Itoa(tile.Piece.Value)
		}
		if replay, err := setup.Replay(strings.Join(start, " "), p.Moves...); err != nil || replay.Scores == nil {
			f.Grade, f.Detail = rules.Refuted, p.Name.EN+" is not solved by its printed answer"
		}
	}
	return f
}

// loydProblems returns Loyd's problems, numbered as in the rules.
func loydProblems(o *kit.Order) []rules.Solution {
	all := o.Setup.Puzzle().Solutions()
	for i, s := range all {
		all[i].Name = kit.T(fmt.Sprint(i+1, ". ", s.Name.EN), fmt.Sprint(i+1, ". ", s.Name.RU))
	}
	return all
}

// loydTasks says what each of Loyd's problems asks, by its key.
var loydTasks = map[string]rules.Text{
	"gap-first": kit.T("Put the tiles in order, with the gap in the top left corner.",
		"Расставьте плитки по порядку, оставив пустым левый верхний угол."),
	"quarter-turn": kit.T("Turn the tray a quarter turn clockwise, then put the tiles in order.",
		"Поверните коробку на четверть оборота по часовой стрелке и расставьте плитки по порядку."),
	"magic-from-order": kit.T("Make every row, column and long diagonal add up to 30.",
		"Получите сумму 30 в каждой строке, столбце и большой диагонали."),
	"magic-from-swap": kit.T("Make 30 everywhere again, starting with 14 and 15 exchanged.",
		"Снова везде по 30, но 14 и 15 вначале переставлены."),
}

// A sheetFlow sets headings and rows of problems on as many pages as they need.
type sheetFlow struct {
	order *kit.Order
	room  draw.Rect
	pages []kit.Page
	y     float64
}

// Spacing, in millimetres.
const gutter, leading = 7, 4

// problemPages returns Loyd's problems and the scrambles, without their answers.
func problemPages(o *kit.Order, scrambled []rules.Solution) []kit.Page {
	f := &sheetFlow{order: o, room: o.Medium.Room(false)}
	f.section(o.SayPair("Sam Loyd's four problems", "Четыре задачи Сэма Лойда"),
		o.SayPair("Lay the tiles out as shown. From then on, only slide.", "Разложите плитки, как нарисовано, а дальше только двигайте."),
		loydProblems(o))
	level := difficulty.Choices[slices.Index(difficulty.Values(), o.Text(difficulty))].Label.In(o.Lang)
	f.section(fmt.Sprintf(o.SayPair("%s scrambles", "%s задачи"), level),
		o.SayPair("Slide the tiles back into order. Every one can be done.", "Выстройте плитки по порядку. Каждая задача решается."), scrambled)
	return f.pages
}

func (f *sheetFlow) section(title, advice string, problems []rules.Solution) {
	const usual = 42
	across := max(1, int((f.room.W+gutter)/(usual+gutter/2)))
	width := (f.room.W+gutter)/float64(across) - gutter
	heading := true
	for row := range slices.Chunk(problems, across) {
		var d draw.Drawing
		top := 0.0
		if heading {
			d, top = f.heading(title, advice)
		}
		for i, p := range row {
			d.Put(f.problem(p, width), draw.Shift(draw.XY(float64(i)*(width+gutter), top)))
		}
		f.add(d)
		heading = false
	}
}

func (f *sheetFlow) heading(title, advice string) (d draw.Drawing, height float64) {
	style := draw.Type(font.SerifBold, 17*font.Pt, trayLook().Hue.Deep()).Fit(title, f.room.W)
	d.Add(style.Left(draw.XY(0, 7), title))
	height = 8.5
	style = draw.Type(font.SerifItalic, 10*font.Pt, draw.Soft)
	for _, line := range style.Wrap(advice, f.room.W) {
		height += leading
		d.Add(style.Left(draw.XY(0, height), line))
	}
	return d, height + leading
}

// problem draws a start, and under it what is asked and in how many moves.
func (f *sheetFlow) problem(p rules.Solution, width float64) draw.Drawing {
	o := f.order
	side := min(width, 46, f.room.H/3)
	d := boxFigure(o, p.From, side, side)
	d = d.Transform(draw.Shift(d.Bounds().Origin().Mul(-1)))
	y := side + .5
	say := func(face font.Face, text string) {
		style := draw.Type(face, 9*font.Pt, draw.Ink)
		for _, line := range style.Wrap(text, width) {
			y += leading
			d.Add(style.Left(draw.XY(0, y), line))
		}
	}
	say(font.SerifBold, p.Name.In(o.Lang))
	if task, ok := loydTasks[p.Key]; ok {
		say(font.Serif, task.In(o.Lang))
	}
	say(font.SerifItalic, fmt.Sprintf(o.SayPair("Fewest moves: %d", "Минимум ходов: %d"), len(p.Moves)))
	return d
}

// add puts a drawing, whose top is at 0, below the last.
func (f *sheetFlow) add(d draw.Drawing) {
	height := d.Bounds().Bottom()
	if f.pages == nil || f.y+height > f.room.Bottom() {
		f.pages = append(f.pages, kit.Page{Label: f.order.SayPair("Problems", "Задачи"), Section: kit.BoardSection})
		f.y = f.room.Y
	}
	d = d.Transform(draw.Scale(min(1, f.room.H/height)))
	f.pages[len(f.pages)-1].Art.Put(d, draw.Shift(draw.XY(f.room.X, f.y)))
	f.y += height + gutter
}

// fifteenAnswers shows where each of Loyd's problems ends and where each
// scramble starts, with the tiles to slide in groups of five.
func fifteenAnswers(_ context.Context, o *kit.Order) ([]kit.Answer, error) {
	var answers []kit.Answer
	answer := func(s rules.Solution, scene rules.Scene, lead string) {
		var groups []string
		for group := range slices.Chunk(s.Moves, 5) {
			groups = append(groups, strings.Join(group, "\u00a0"))
		}
		answers = append(answers, kit.Answer{
			Title: s.Name.In(o.Lang) + ".", Text: lead + " " + strings.Join(groups, ", ") + ".",
			Draw: func(w, h float64) draw.Drawing { return boxFigure(o, scene, min(w, 32), h) },
		})
	}
	for _, s := range loydProblems(o) {
		answer(s, s.To, o.SayPair("To end like this, slide", "Чтобы вышло так, двигайте"))
	}
	// There are scrambles to answer if the kit has drawn a seed for them, or was
	// given that of an earlier print. A booklet, which has no parts, has none.
	if o.Has(rules.Seed()) && len(o.List(kit.Parts)) > 0 {
		for _, s := range scrambles(o) {
			answer(s, s.From, o.SayPair("From here, slide", "Из этой позиции двигайте"))
		}
	}
	return answers, nil
}
