package rules

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/layouts"
)

// The values of --length, which an invent func reads with o.Text(lengthParam).
const (
	shortGame  = "short"
	mediumGame = "medium"
	longGame   = "long"
)

var (
	boardParam = Param{
		Name: "board", Kind: FileParam, Topic: PlayTopic, Max: layouts.MaxFileSize,
		Label: Text{EN: "Your own board", RU: "Своё поле"},
		Help: Text{
			EN: "a board file of your own; \"boardpress export\" writes one to start from",
			RU: "файл со своим полем; заготовку даёт «boardpress export»",
		},
	}
	inventParam = Param{
		Name: "invent", Kind: SwitchParam, Topic: PlayTopic, Default: "false", Common: true,
		Label: Text{EN: "Invent a board", RU: "Придумать поле"},
		Help:  Text{EN: "invent a new board from the seed", RU: "придумать новое поле по номеру серии"},
	}
	lengthParam = Param{
		Name: "length", Kind: ChoiceParam, Topic: PlayTopic, Default: mediumGame,
		Label: Text{EN: "Length of game", RU: "Длина партии"},
		Help:  Text{EN: "how long a game on an invented board lasts", RU: "сколько длится партия на придуманном поле"},
		Choices: []Choice{
			{Value: shortGame, Label: Text{EN: "Short", RU: "Короткая"}},
			{Value: mediumGame, Label: Text{EN: "Medium", RU: "Средняя"}},
			{Value: longGame, Label: Text{EN: "Long", RU: "Длинная"}},
		},
	}
)

// boardParams returns the options that choose another board for the game.
func (g Game) boardParams() []Param {
	var params []Param
	if g.board != nil {
		params = append(params, boardParam)
	}
	if g.invent != nil {
		params = append(params, inventParam, lengthParam)
	}
	return params
}

// chooseBoard returns the board for a game that can take several, and reports
// whether it is the built-in one.
func (g Game) chooseBoard(o options) (b *layouts.Board, builtIn bool, err error) {
	switch invent := o.On(inventParam); {
	case invent && o.Has(boardParam):
		return nil, false, inventParam.Errorf("it makes a board of its own; leave out either --invent or --board")
	case invent:
		o.Seed() // drawn now if need be, so that the sheet shows it
		b, err = g.invent(o)
		return b, false, err
	case o.Text(lengthParam) != mediumGame && o.Has(lengthParam):
		return nil, false, lengthParam.Errorf("it steers an invented board; add --invent, or leave it out")
	}
	usual, err := g.board(o)
	if err != nil || !o.Has(boardParam) {
		return usual, true, err
	}
	if b, err = layouts.Parse(o.Text(boardParam), o.File(boardParam)); err == nil {
		err = g.admit(b, usual)
	}
	if err != nil {
		return nil, false, &InputError{Param: boardParam.Name, Message: err.Error()}
	}
	b.Game = g.ID
	return b, false, nil
}

// admit refuses a file that is not meant for the game, whose built-in board is usual.
func (g Game) admit(b, usual *layouts.Board) error {
	refuse := func(line int, format string, args ...any) error {
		return &layouts.FileError{File: b.Source.File, Line: line, Detail: fmt.Sprintf(format, args...)}
	}
	if b.Game != "" && b.Game != g.ID {
		if named, err := Find(b.Game); err != nil || named.ID != g.ID {
			return refuse(b.Source.GameKey, "the board is for %s, not %s; name that game in the command, or write \"game: %[2]s\" here", quote(b.Game), g.ID)
		}
	}
	if b.HasCells() && !usual.HasCells() {
		return refuse(b.Source.Sites[0], "%s is played on points; remove \"cells\" from the file", g.ID)
	}
	kinds := []string{string(layouts.Single), string(layouts.Double)}
	for _, l := range usual.Lines {
		if l.Kind != "" && !slices.Contains(kinds, string(l.Kind)) {
			kinds = append(kinds, string(l.Kind))
		}
	}
	for i, l := range b.Lines {
		if !slices.Contains(kinds, string(l.Kind)) {
			return refuse(b.Source.Lines[i], "%s has no line of kind %s; use %s", g.ID, quote(string(l.Kind)), orList(kinds))
		}
	}
	return nil
}

// Export returns the file of the setup's board, which the option "board" reads.
func (s *Setup) Export() ([]byte, error) {
	if s.Board == nil {
		return nil, &InputError{Message: s.Game.ID + " is played without a board, so there is nothing to export"}
	}
	b := *s.Board
	b.Game = s.Game.ID
	return append([]byte(s.origin), b.Format()...), nil
}
