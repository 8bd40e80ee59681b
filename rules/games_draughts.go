package rules

import (
	"github.com/boardpress/boardpress/rules/internal/draughts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

var draughtsGames = []Game{
	draughtsGame(Game{
		ID: "draughts", Title: Text{EN: "Draughts", RU: "Шашки"},
		Aliases: []string{"Russian draughts", "Checkers", "Shashki", "Русские шашки"},
	}, draughts.Russian, draughts.Russian),
	draughtsGame(Game{
		ID: "giveaway", Title: Text{EN: "Giveaway", RU: "Поддавки"},
		Aliases: []string{"Poddavki", "Losing draughts", "Suicide checkers"},
	}, draughts.Giveaway, draughts.Giveaway),
	draughtsGame(Game{
		ID: "towers", Title: Text{EN: "Towers", RU: "Русские башни"}, RuleSets: bothRuleSets,
		Aliases: []string{"Bashni", "Russian towers", "Column draughts", "Башни", "Столбовые шашки"},
	}, draughts.Towers, draughts.StandardTowers),
	draughtsGame(Game{
		ID: "international-draughts", Title: Text{EN: "International Draughts", RU: "Международные шашки"}, RuleSets: []RuleSet{Standard, Source},
		Aliases: []string{"Polish draughts", "International checkers", "Стоклеточные шашки"},
	}, draughts.International, draughts.StandardInternational),
	draughtsGame(Game{
		ID: "keny", Title: Text{EN: "Keny", RU: "Кены"},
		Aliases: []string{"Tama", "Caucasian draughts", "Тама", "Кавказские шашки"},
	}, draughts.Keny, draughts.Keny),
	{
		ID: "chapaev", Title: Text{EN: "Chapaev", RU: "Чапаев"}, Aliases: []string{"Chapayev", "Чапаевцы"},
		Family: Chequered, Provenance: Described, Players: []int{2},
		setup: func(options) (game.Spec, error) { return draughts.Chapaev(), nil },
	},
}

var fenParam = Param{
	Name: "fen", Kind: TextParam, Max: 500, Topic: PlayTopic, only: PerftCommand,
	Label: Text{EN: "Position", RU: "Позиция"},
	Help: Text{
		EN: "start from this position in draughts FEN, such as W:W21,22,K30:B9-12",
		RU: "начать с позиции в шашечной записи FEN, например W:W21,22,K30:B9-12",
	},
}

// draughtsGame completes the row of a game, given its variant under each rule set.
func draughtsGame(g Game, source, standard draughts.Variant) Game {
	g.Family, g.Provenance, g.Players, g.params = Chequered, Described, []int{2}, []Param{fenParam}
	g.setup = func(o options) (game.Spec, error) {
		variant := source
		if o.standard {
			variant = standard
		}
		if !o.Has(fenParam) {
			return draughts.New(g.ID, variant), nil
		}
		s, err := draughts.FromFEN(g.ID, variant, o.Text(fenParam))
		if err != nil {
			return s, fenParam.Errorf("%v", err)
		}
		return s, nil
	}
	return g
}
