package rules

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/rng"
)

func setUp(t testing.TB, id string, given ...Setting) *Setup {
	t.Helper()
	g, err := Find(id)
	require.NoError(t, err)
	settings, err := Parse(append(g.Params(), g.ParamsOnlyFor(VerifyCommand)...), append(given, Set("seed", "1"))...)
	require.NoError(t, err)
	s, err := g.Setup(t.Context(), settings)
	require.NoError(t, err)
	return s
}

func begin(t testing.TB, s *Setup, position string) *Match {
	t.Helper()
	m, err := s.Begin(position)
	require.NoError(t, err)
	return m
}

// playOn lets a level make up to so many moves, throws and deals included.
func playOn(t testing.TB, m *Match, level Level, moves int, r *rng.Source) {
	t.Helper()
	for ; moves > 0 && m.Turn() != Over; moves-- {
		move, err := m.Choose(t.Context(), level, r.Uint64())
		require.NoError(t, err)
		require.NoError(t, m.Play(move.Notation))
	}
}

// underWay returns a match some moves in, with a player to choose.
func underWay(t testing.TB, s *Setup) *Match {
	t.Helper()
	m, r := begin(t, s, ""), rng.New(1)
	for turns := 0; m.Turn() != Over && (turns < 4 || m.Turn() == Chance || len(m.Moves()) == 1); playOn(t, m, Easy, 1, &r) {
		if m.Turn() != Chance {
			turns++
		}
	}
	return m
}

func TestEveryGameIsPlayedToItsEnd(t *testing.T) {
	forEachVariant(t, func(t *testing.T, s *Setup) {
		if s.family.Engine == nil || len(s.Sides) == 0 {
			return
		}
		m, r := begin(t, s, ""), rng.New(2)
		assert.Nil(t, m.Scores())
		playOn(t, m, Easy, 5000, &r)
		require.Equal(t, Over, m.Turn())
		assert.Len(t, m.Scores(), len(s.Sides))
		assert.Empty(t, m.Moves())
		_, err := m.Choose(t.Context(), Easy, 1)
		assert.ErrorContains(t, err, "the game is over")
	})
}

func TestASeedGivesOneLegalMoveAndChangesNothing(t *testing.T) {
	forEachVariant(t, func(t *testing.T, s *Setup) {
		if s.family.Engine == nil {
			return
		}
		m := underWay(t, s)
		if m.Turn() == Over { // nobody ever had a choice
			return
		}
		scene, clone := m.Scene(), m.Clone()
		move, err := m.Choose(t.Context(), Fair, 7)
		require.NoError(t, err)
		assert.Contains(t, m.Moves(), move)
		again, _ := clone.Choose(t.Context(), Fair, 7)
		assert.Equal(t, move, again)
		require.NoError(t, clone.Play(move.Notation))
		assert.Equal(t, scene, m.Scene())
	})
}

func TestMatchRefusals(t *testing.T) {
	_, err := setUp(t, "chapaev").Begin("")
	assert.ErrorContains(t, err, "has no moves")
	_, err = setUp(t, "siege").Begin("defenders: z9")
	assert.ErrorContains(t, err, `no site called "z9"`)
	_, err = setUp(t, "siege", Setting{Name: "board", Value: "mine.yaml", Data: []byte("sites: {a: [0, 0], b: [1, 0]}\nlines: [[a, b]]")}).Begin("")
	assert.ErrorContains(t, err, "fortress")

	m := begin(t, setUp(t, "tic-tac-toe"), "")
	assert.ErrorContains(t, m.Play("d4"), "the legal moves are a1")
	assert.Len(t, m.Moves(), 9)
	_, err = m.Choose(t.Context(), Strong+1, 1)
	assert.ErrorContains(t, err, "no level 3")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, id := range []string{"halma", "dominoes", "away-and-home"} {
		_, err = underWay(t, setUp(t, id)).Choose(ctx, Strong, 1)
		assert.ErrorIs(t, err, context.Canceled, id)
	}
}

// Users may begin from a position that play could never reach.
func TestAScantPositionIsRefusedOrPlayed(t *testing.T) {
	forEachVariant(t, func(t *testing.T, s *Setup) {
		if s.family.Engine == nil || len(s.Sides) < 2 {
			return
		}
		first, last := s.Sides[0].Key, s.Sides[len(s.Sides)-1].Key
		positions := []string{";", "turn: " + last, first + ":", first + ": 6:6; " + last + ": 1:2", first + ": 9h", "trump: 7h; " + first + ": 9h; " + last + ": 6s 7s"}
		if s.Board != nil {
			a, b := s.Board.Sites[0].Name, s.Board.Sites[len(s.Board.Sites)-1].Name
			positions = append(positions, first+": "+a, first+": "+a+"; "+last+": "+b, first+": "+a+"; "+last+": "+a, last+": "+b+"; turn: "+last)
		}
		for _, position := range positions {
			if m, err := s.Begin(position); err == nil {
				assert.NotPanics(t, func() {
					playOn(t, m, Easy, 20, new(rng.New(1)))
					m.Scene()
					m.Scores()
				}, position)
			}
		}
	})
}

func TestChooseSeesNoHiddenPiece(t *testing.T) {
	const fleet, turned = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-a7 c6 e6 g6 i6", "a1-d1 a3-c3 a5-c5 a7-b7 a9-b9 f1-g1 f3 f5 f7 f9"
	for id, positions := range map[string][]string{
		"dominoes": {
			"row: 6:6 6:3; player1: 6:1 3:2 3:5 6:4; player2: 1:1 1:0 1:4",
			"row: 6:6 6:3; player1: 6:1 3:2 3:5 6:4; player2: 5:5 2:2 4:4",
		},
		"stukalka": {
			"trump: 7h; spare: Ah Kh Qh; player1: 8h Ad 4s; player2: 2c 3c 4c; player3: 5d 7s 9c; player4: 2d 3d 4d",
			"trump: 7h; spare: 2c 3c 4c; player1: 8h Ad 4s; player2: Ah Kh Qh; player3: Jh Th 9h; player4: As Ks Qs",
		},
		"battleship": {
			"player1: " + fleet + "; player2: " + fleet + "; player1 fired: a1",
			"player1: " + fleet + "; player2: " + turned + "; player1 fired: a1",
		},
	} {
		one, other := begin(t, setUp(t, id), positions[0]), begin(t, setUp(t, id), positions[1])
		require.Greater(t, len(one.Moves()), 1, id)
		for seed, level := range []Level{Strong, Fair, Fair, Fair, Easy, Easy, Easy, Easy} {
			want, _ := one.Choose(t.Context(), level, uint64(seed))
			got, _ := other.Choose(t.Context(), level, uint64(seed))
			assert.Equal(t, want, got, id)
		}
	}
}

func TestChooseSolvesTheFifteenPuzzle(t *testing.T) {
	m := begin(t, setUp(t, "fifteen"), "5 1 7 3 9 2 11 4 13 6 15 8 0 10 14 12")
	playOn(t, m, Fair, 30, new(rng.New(1)))
	assert.Equal(t, Over, m.Turn())
}

func TestTheSampleHasTheSizeAskedFor(t *testing.T) {
	var played []int
	ctx := WithProgress(t.Context(), func(n, planned int) {
		assert.Equal(t, 5*3, planned)
		played = append(played, n)
	})
	report, err := setUp(t, "draughts", Set("sample", "3")).Verify(ctx, Thorough)
	require.NoError(t, err)
	var subjects []string
	for _, f := range report.Findings {
		if f.Grade == Sampled {
			assert.Equal(t, 3, f.Sample.Games)
			subjects = append(subjects, f.Subject)
		}
	}
	assert.Equal(t, []string{"", "shuffler", "idler", "squatter", "denier"}, subjects)
	assert.True(t, slices.IsSorted(played))
	assert.Equal(t, 5*3, played[len(played)-1])
}

func BenchmarkChoose(b *testing.B) {
	for _, g := range Games() {
		s := setUp(b, g.ID)
		if s.family.Engine == nil {
			continue
		}
		m := underWay(b, s)
		for level, name := range []string{Easy: "easy", Fair: "fair", Strong: "strong"} {
			if m.Turn() == Over {
				break
			}
			b.Run(g.ID+"/"+name, func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					_, err := m.Choose(b.Context(), Level(level), seed)
					require.NoError(b, err)
				}
			})
		}
	}
}
