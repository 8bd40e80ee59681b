package rules

import (
	"github.com/boardpress/boardpress/rules/internal/battleship"
	"github.com/boardpress/boardpress/rules/internal/consequences"
	"github.com/boardpress/boardpress/rules/internal/dots"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/lotto"
	"github.com/boardpress/boardpress/rules/internal/tictactoe"
)

var boxesParam = Param{
	Name: "grid", Kind: GridParam, Default: "5x5", Min: dots.MinSide, Max: dots.MaxSide, Topic: PlayTopic, Common: true,
	Label: Text{EN: "Grid", RU: "Поле"},
	Help:  Text{EN: "boxes across and down, from 2x2 to 12x12", RU: "клеток в ширину и в высоту, от 2x2 до 12x12"},
}

var sheetGames = []Game{{
	ID: "lotto", Title: Text{EN: "Lotto", RU: "Лото"}, Aliases: []string{"Bingo", "Housie", "Tombola", "Русское лото", "Бинго"},
	Family: Sheets, Provenance: Traditional, Players: twoTo(lotto.MaxPlayers), usualPlayers: 6, params: []Param{ballsParam},
	playersNote: "it only counts the cover chips; for a larger crowd, give --count, and mark the cards with pencils or print the pieces again",
	crowdHelp: Text{
		EN: "how many cards the chips can cover, up to 24; any number can play",
		RU: "на сколько карточек хватит жетонов, не больше 24; играть может сколько угодно человек",
	},
	setup: func(o options) (game.Spec, error) {
		// A kit declares "first", so that the sample games are played on the cards that it prints.
		first := max(1, o.Int(Param{Name: "first"}))
		return lotto.New(o.Int(ballsParam), o.players, o.Seed(), first), nil
	},
}, {
	ID: "battleship", Title: Text{EN: "Battleship", RU: "Морской бой"}, Aliases: []string{"Battleships", "Sea Battle"},
	Family: Sheets, Provenance: Described, Players: []int{2},
	setup: func(options) (game.Spec, error) { return battleship.New(), nil },
}, {
	ID: "dots-and-boxes", Title: Text{EN: "Dots and Boxes", RU: "Запри клетку"}, Aliases: []string{"Boxes", "Палочки", "Точки и квадраты"},
	Family: Sheets, Provenance: Described, Players: []int{2}, RuleSets: bothRuleSets, params: []Param{boxesParam},
	setup: func(o options) (game.Spec, error) {
		columns, rows := o.Pair(boxesParam)
		return dots.New(int(columns), int(rows), o.standard), nil
	},
}, {
	ID: "tic-tac-toe", Title: Text{EN: "Tic-tac-toe", RU: "Крестики-нолики"}, Aliases: []string{"Noughts and Crosses"},
	Family: Sheets, Provenance: Described, Players: []int{2},
	setup: func(options) (game.Spec, error) { return tictactoe.New(), nil },
}, {
	ID: "consequences", Title: Text{EN: "Consequences", RU: "Смешные истории"}, Aliases: []string{"Funny Stories", "Чепуха"},
	Family: Sheets, Provenance: Described, Players: twoTo(10), usualPlayers: 4,
	playersNote: "it only counts the strips; for a larger crowd, give the number of sheets as --count",
	crowdHelp: Text{
		EN: "how many need a strip, up to 10; for more, ask for more sheets",
		RU: "скольким игрокам нужны полоски, не больше 10; если вас больше, добавьте листов",
	},
	setup: func(o options) (game.Spec, error) { return consequences.New(o.players), nil },
}}
