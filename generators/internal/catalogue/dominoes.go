package catalogue

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/generators/internal/art/domino"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

var dominoLength = rules.Param{
	Name: "domino", Kind: rules.LengthParam, Default: "48", Min: 20, Max: kit.LargestPiece, Topic: rules.KitTopic, Common: true,
	Label: kit.T("Domino length", "Длина костяшки"),
	Help:  kit.T("a domino's length, which is twice its width", "длина костяшки; ширина вдвое меньше"),
}

func dominoRecipes() []kit.Recipe {
	return []kit.Recipe{
		dominoRecipe("dominoes", "--players 4 --domino 60", domino.Look{Hue: draw.Navy, Emblem: domino.Mask()}, dominoDrawSheet),
		dominoRecipe("domino-goat", "--lang ru --duplex long", domino.Look{Hue: draw.Green, Emblem: domino.Goat()}, dominoGoatSheet),
		dominoRecipe("domino-blitz", "--players 6", domino.Look{Hue: draw.Plum, Emblem: domino.Lightning()}, dominoBlitzSheet),
		dominoRecipe("domino-bergen", "--players 3", domino.Look{Hue: draw.Teal, Emblem: domino.Peaks()}, dominoBergenSheet),
		dominoRecipe("domino-sevastopol", "--players 4", domino.Look{Hue: draw.Blue, Emblem: domino.Anchor()}, dominoSevastopolSheet),
		dominoRecipe("domino-fives", "--ends 4", domino.Look{Hue: draw.Umber, Emblem: domino.Cinquefoil()}, dominoFivesSheet),
		dominoRecipe("domino-french", "--players 5", domino.Look{Hue: draw.Wine, Emblem: domino.Lily()}, dominoFrenchSheet),
	}
}

func dominoRecipe(id, example string, look domino.Look, sheet func(*kit.Order) domino.Sheet) kit.Recipe {
	return kit.Recipe{
		ID: id, Hue: look.Hue, Example: example, Params: []rules.Param{dominoLength}, Figure: look.Figure,
		Make: func(_ context.Context, o *kit.Order) (*kit.Contents, error) {
			length := o.Length(dominoLength)
			k := &kit.Contents{Pieces: look.Tiles(o.Setup.Pieces, length)}
			k.OldNotes = []string{fmt.Sprintf("Dominoes: %d of %.4g × %.4g mm.", len(k.Pieces), length, length/2)}
			if o.Wood {
				k.OldNotes = append(k.OldNotes, "Grain and scorch marks can give a tile away: sand or paint the backs.")
			}
			if o.Wood || !o.Wants(kit.BoardSection) {
				return k, nil
			}
			page, err := look.ScoreSheet(o, sheet(o))
			k.Pages = []kit.Page{page}
			return k, err
		},
	}
}

func dominoKey(o *kit.Order, tiles, en, ru string) domino.Key {
	return domino.Key{Tiles: tiles, Caption: o.SayPair(en, ru)}
}

func dominoNames(o *kit.Order) (names []string) {
	for _, side := range o.Setup.Sides {
		names = append(names, side.Name.In(o.Lang))
	}
	return names
}

func dominoFact(o *kit.Order, name string) int {
	n, _ := o.Setup.Fact(name)
	return n
}

// dominoRace is the sheet of the games in which a round's winner takes the
// others' pips, with two reminders of the game's own.
func dominoRace(o *kit.Order, opening, play domino.Key) domino.Sheet {
	return domino.Sheet{
		Keys: []domino.Key{opening, play, dominoKey(o, "5:2, 4:4, 1:0",
			"The round’s winner scores the pips left in all the other hands.", "Победитель кона пишет себе очки со всех чужих костяшек.")},
		Form: domino.Ledger{
			Names: dominoNames(o), Rounds: 14, Round: "№", Points: o.SayPair("won", "кон"),
			Result: fmt.Sprintf(o.SayPair("First to %d:", "Первым набрал %d:"), dominoFact(o, "target")),
		}.Form,
	}
}

func dominoDrawSheet(o *kit.Order) domino.Sheet {
	return dominoRace(o, dominoKey(o, "6:6", "The highest double opens.", "Начинает старший дубль."),
		dominoKey(o, "1:6 6:6 6:3", "Match either end. If you cannot, draw until you can.", "Приставляйте равное к равному. Нечем ходить — идите на базар."))
}

func dominoBlitzSheet(o *kit.Order) domino.Sheet {
	return dominoRace(o, dominoKey(o, "0:0", "The lightest tile opens.", "Начинает самая лёгкая костяшка."),
		dominoKey(o, "0:3 3:5 5:2", "Lay as many tiles as you like in\u00a0one\u00a0turn.", "За один ход выкладывайте сколько хотите."))
}

func dominoSevastopolSheet(o *kit.Order) domino.Sheet {
	return dominoRace(o, dominoKey(o, "6:6", "The highest double opens.", "Начинает старший дубль."),
		dominoKey(o, "2:6 6:6 6:4", "Cover both sides of the first double, and its two tips open as well.", "Закройте первый дубль с боков — и откроются ещё два конца."))
}

func dominoGoatSheet(o *kit.Order) domino.Sheet {
	return domino.Sheet{
		Keys: []domino.Key{
			dominoKey(o, "1:1", "Double one opens every round.", "Каждый кон начинает дубль 1:1."),
			dominoKey(o, "6:3, 2:2, 5:0", "Each pair writes down the pips that it still holds.", "Пара пишет себе очки с костяшек обоих партнёров."),
		},
		Form: domino.Ledger{
			Names: []string{o.SayPair("We", "Мы"), o.SayPair("They", "Они")}, Rounds: 14, Round: "№", Points: o.SayPair("left", "кон"),
			Result: fmt.Sprintf(o.SayPair("The goats, with %d:", "Козлы (%d очко):"), dominoFact(o, "target")),
		}.Form,
	}
}

func dominoBergenSheet(o *kit.Order) domino.Sheet {
	return domino.Sheet{
		Keys: []domino.Key{
			dominoKey(o, "0:0", "2 for opening with a double", "2 за первый ход с дубля"),
			dominoKey(o, "4:1 1:6 6:4", "2 for making the ends alike", "2 за одинаковые концы"),
			dominoKey(o, "4:1 1:6 6:4 4:4", "3 if you do it with a double", "3, если это сделано дублем"),
			dominoKey(o, "2:1, 3:0", "2 for going out, or for the best hand when blocked", "2 за выход или за лучшую руку при «рыбе»"),
		},
		Form: domino.Track{Names: dominoNames(o), Step: 1, Last: dominoFact(o, "target")}.Form,
	}
}

func dominoFivesSheet(o *kit.Order) domino.Sheet {
	return domino.Sheet{
		Keys: []domino.Key{
			dominoKey(o, "5:5", "10 for opening with double five. No other opening scores.", "10 за первый ход с 5:5. Другие начала очков не дают."),
			dominoKey(o, "3:5 5:6 6:6", "3 + 12 = 15. Cross off a circle for every five that you score.", "3 + 12 = 15. Зачёркивайте по кружку за каждые пять очков."),
			dominoKey(o, "4:2, 1:0", "The fine is your pips rounded up: 7\u00a0costs 10. So does a lone 0:0.", "Штраф округляют вверх: за\u00a07\u00a0очков — 10, как и за один 0:0."),
		},
		Form: domino.Track{Names: dominoNames(o), Step: 5, Last: 150,
			Boxes: []string{o.SayPair("fine", "штраф"), o.SayPair("result", "итог")}}.Form,
	}
}

func dominoFrenchSheet(o *kit.Order) domino.Sheet {
	return domino.Sheet{
		Keys: []domino.Key{
			dominoKey(o, "4:6 1:5 2:3", "Touching halves make seven: 6\u00a0and\u00a01, 5 and 2, 4 and 3.", "Соседние половинки дают семь: 6 и 1, 5 и 2, 4 и 3."),
			dominoKey(o, "6:1, 5:2, 4:3, 0:0", "The four honours go anywhere, even against a blank.", "Четыре онёра подходят везде, даже к пустышке."),
			dominoKey(o, "6:4, 3:1", "The pips left in your hand count against you.", "Очки, оставшиеся на руках, идут в проигрыш."),
		},
		Form: domino.Ledger{
			Names: dominoNames(o), Rounds: 5, Round: "№", Points: o.SayPair("left", "очки"), Result: o.SayPair("Fewest pips:", "Меньше всех:"),
		}.Form,
	}
}
