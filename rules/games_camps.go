package rules

import (
	"github.com/boardpress/boardpress/rules/internal/camps"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/riders"
)

var campGames = []Game{{
	ID: "corners", Title: Text{EN: "Corners", RU: "Уголки"}, Aliases: []string{"Ugolki"},
	Family: Chequered, Provenance: Described, Players: []int{2}, RuleSets: bothRuleSets,
	params: []Param{campParam},
	setup: func(o options) (game.Spec, error) {
		if o.Text(campParam) == "4x3" {
			return camps.Corners(4, 3, o.standard), nil
		}
		return camps.Corners(3, 3, o.standard), nil
	},
}, {
	ID: "halma", Title: Text{EN: "Halma", RU: "Гальма"}, Aliases: []string{"Халма"},
	Family: Chequered, Provenance: Traditional, Players: []int{2, 4}, RuleSets: bothRuleSets,
	playersNote: "each player needs another in the opposite corner",
	params:      []Param{partnersParam},
	setup: func(o options) (game.Spec, error) {
		table := camps.Two
		switch partners := o.On(partnersParam); {
		case partners && o.players != 4:
			return game.Spec{}, partnersParam.Errorf("two pairs need four players; add --players 4")
		case partners:
			table = camps.Partners
		case o.players == 4:
			table = camps.Four
		}
		return camps.Halma(table, o.standard), nil
	},
}, {
	ID: "salta", Title: Text{EN: "Salta", RU: "Прыгающие шашки"}, Aliases: []string{"Сальта", "Jumping Draughts"},
	Family: Chequered, Provenance: Traditional, Players: []int{2},
	setup: func(options) (game.Spec, error) { return camps.Salta(), nil },
}, {
	ID: "riders", Title: Text{EN: "Riders", RU: "Всадники"},
	Family: Chequered, Provenance: Reconstructed, Players: []int{2},
	params: []Param{ridersTargetParam, capturesParam},
	setup: func(o options) (game.Spec, error) {
		return riders.New(riders.Terms{Target: o.Int(ridersTargetParam), Captures: o.Int(capturesParam)}), nil
	},
}}

var (
	campParam = Param{
		Name: "camp", Kind: ChoiceParam, Default: "3x3", Topic: PlayTopic, Common: true,
		Label:   Text{EN: "Camp", RU: "Дом"},
		Help:    Text{EN: "the squares that each side starts on, across and up", RU: "размер дома в клетках: ширина и высота"},
		Choices: []Choice{{Value: "3x3"}, {Value: "4x3"}},
	}
	ridersTargetParam = Param{
		Name: "target", Kind: ChoiceParam, Default: "15", Topic: PlayTopic, Common: true,
		Label:   Text{EN: "Target", RU: "Играть до"},
		Help:    Text{EN: "the score that ends the game", RU: "до скольких очков играть"},
		Choices: []Choice{{Value: "15"}, {Value: "20"}, {Value: "25"}, {Value: "30"}},
	}
	capturesParam = Param{
		Name: "captures", Kind: ChoiceParam, Default: "0", Topic: PlayTopic,
		Label:   Text{EN: "Captures", RU: "Сбить фишек"},
		Help:    Text{EN: "the captures that a winner needs as well as the points", RU: "сколько фишек нужно сбить для победы, кроме набранных очков"},
		Choices: []Choice{{Value: "0"}, {Value: "6"}, {Value: "9"}},
	}
	partnersParam = Param{
		Name: "partners", Kind: SwitchParam, Default: "false", Topic: PlayTopic,
		Label: Text{EN: "Partners", RU: "Пара на пару"},
		Help:  Text{EN: "four players play two against two", RU: "четверо играют двое на двое"},
	}
)
