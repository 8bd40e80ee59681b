package rules

import (
	"github.com/boardpress/boardpress/rules/internal/fifteen"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/puzzles"
)

var puzzleGames = []Game{
	{
		ID: "star-34", Title: Text{EN: "Star of 34", RU: "Кругом 34"}, Aliases: []string{"Magic star", "Magic octagram", "Магическая звезда"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		setup: func(options) (game.Spec, error) { return puzzles.Star(), nil },
	},
	{
		ID: "fifteen", Title: Text{EN: "Fifteen", RU: "Игра «15»"}, Aliases: []string{"15", "15 puzzle", "Fifteen puzzle", "Пятнашки"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote, params: []Param{arrangementParam},
		setup: func(o options) (game.Spec, error) {
			if !o.Has(arrangementParam) {
				return fifteen.New(), nil
			}
			s, err := fifteen.From(o.Text(arrangementParam))
			if err != nil {
				return s, arrangementParam.Errorf("%v", err)
			}
			return s, nil
		},
	},
	{
		ID: "ten-coins", Title: Text{EN: "Ten Coins", RU: "Монеты в 5 рядов"}, Aliases: []string{"Five rows of four", "Десять монет", "Монеты в пять рядов"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		setup: func(options) (game.Spec, error) { return puzzles.Coins(), nil },
	},
	{
		ID: "nine-matches", Title: Text{EN: "Nine Matches", RU: "Сотня из 9 спичек"}, Aliases: []string{"Девять спичек", "Сотня из девяти спичек"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		setup: func(options) (game.Spec, error) { return puzzles.Matches(), nil },
	},
}

const raceNote = "a puzzle's kit is for one; to race, print a copy each"

var arrangementParam = Param{
	Name: "position", Kind: TextParam, Max: 200, Topic: PlayTopic, only: VerifyCommand,
	Label: Text{EN: "Position", RU: "Позиция"},
	Help: Text{
		EN: "say whether this arrangement can be solved: the tiles row by row, with 0 for the gap",
		RU: "проверить, решается ли расстановка: плитки по строкам, 0 вместо пустого места",
	},
}
