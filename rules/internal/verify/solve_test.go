package verify

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// A maze is a game given as a table. A position is the number of a room, and a
// move is the room that it leads to.
type maze []room

type room struct {
	turn   game.Seat
	exits  []int
	scores []int // if it has no exits
}

func (m maze) Start() int                    { return 0 }
func (m maze) Turn(p *int) game.Seat         { return m[*p].turn }
func (m maze) Moves(p *int, buf []int) []int { return append(buf, m[*p].exits...) }
func (m maze) Apply(p *int, to int)          { *p = to }
func (m maze) Scores(p *int) []int           { return m[*p].scores }
func (m maze) Notation(_ *int, to int) string {
	return strconv.Itoa(to)
}

var twoSides = game.SidesOf(game.White, game.Black)

func end(winners ...game.Seat) room { return room{turn: game.Over, scores: game.Win(2, winners...)} }

// randomMaze has loops, drawn endings and players who move twice running.
func randomMaze(seed int) maze {
	r := rng.New(uint64(seed))
	m := make(maze, 4+r.Intn(7))
	for i := range m {
		if i > 0 && r.Intn(3) == 0 {
			m[i] = end([][]game.Seat{{0}, {1}, {0}, {1}, nil}[r.Intn(5)]...)
			continue
		}
		m[i].turn = game.Seat(r.Intn(2))
		for range 1 + r.Intn(3) {
			if to := r.Intn(len(m)); !slices.Contains(m[i].exits, to) {
				m[i].exits = append(m[i].exits, to)
			}
		}
	}
	return m
}

// wins tries every line of up to depth moves. The seat needs one good move, and
// so does its opponent unless it is helping.
func (m maze) wins(p int, seat game.Seat, depth int, helped bool) bool {
	if m[p].turn == game.Over || depth == 0 {
		return m[p].turn == game.Over && m[p].scores[seat] == 1
	}
	chooses := helped || m[p].turn == seat
	return chooses == slices.ContainsFunc(m[p].exits, func(to int) bool { return m.wins(to, seat, depth-1, helped) == chooses })
}

// soonest returns the fewest moves in which a seat wins, or -1. No win needs
// more moves than there are rooms.
func (m maze) soonest(p int, seat game.Seat, helped bool) int {
	for depth := range m {
		if m.wins(p, seat, depth, helped) {
			return depth
		}
	}
	return -1
}

func (m maze) verdict(p int) Verdict {
	for seat := range game.Seat(2) {
		if moves := m.soonest(p, seat, false); moves >= 0 {
			return Verdict{seat, int32(moves)}
		}
	}
	return Verdict{Winner: game.Over}
}

const mazes = 500

func TestSolveAgreesWithBruteForce(t *testing.T) {
	met := map[string]int{}
	for seed := range mazes {
		m := randomMaze(seed)
		graph := Explore(t.Context(), m, len(m))
		verdicts := graph.Solve()
		for i, p := range graph.Positions {
			require.Equal(t, m.verdict(p), verdicts[i], "room %d of %v", p, m)
		}
		met[graph.BestPlay(verdicts[0]).Value.Word]++
	}
	for _, value := range []string{"first", "second", "draw"} {
		assert.Greater(t, met[value], mazes/10, value)
	}
}

func TestForcedWinAgreesWithBruteForce(t *testing.T) {
	for seed := range mazes {
		m := randomMaze(seed)
		best := m.verdict(0)
		for depth := range len(m) + 3 {
			want := best.Winner
			if depth < int(best.Moves) {
				want = game.Over
			}
			winner, ok := ForcedWin(t.Context(), m, depth, 1e6)
			require.True(t, ok)
			require.Equal(t, want, winner, "within %d moves of %v", depth, m)
		}
	}
}

func TestWitnessesAgreeWithBruteForce(t *testing.T) {
	for seed := range mazes {
		m := randomMaze(seed)
		outcomes := Explore(t.Context(), m, len(m)).Outcomes(twoSides)
		for seat := range game.Seat(2) {
			moves, grade := m.soonest(0, seat, true), game.Witnessed
			if moves < 0 {
				moves, grade = 0, game.Refuted
			}
			require.Equal(t, grade, outcomes[1+seat].Grade, m)
			require.Len(t, outcomes[1+seat].Moves, moves, m)

			won := func(p *int) bool { return m.wins(*p, seat, 0, true) }
			// These guesses are never too many, but they are uneven enough to mislead.
			guess := func(p *int) int { return *p % 2 * max(0, m.soonest(*p, seat, true)) }
			shortest := Seek(t.Context(), m, Quest[int]{Goal: won, Estimate: guess, Shortest: true, Budget: 1000})
			require.Equal(t, grade, shortest.Grade, m)
			require.Len(t, shortest.Line, moves, m)

			some := Seek(t.Context(), m, Quest[int]{Goal: won, Estimate: func(p *int) int { return -*p }, Budget: len(m)})
			require.Equal(t, grade, some.Grade, m)
			require.Equal(t, grade == game.Witnessed, Wins(m, seat, twoSides[seat], some.Line).Grade == game.Witnessed, m)
		}
	}
}

// corridor returns a maze that the first seat wins after a number of moves.
func corridor(moves int) maze {
	var m maze
	for i := range moves {
		m = append(m, room{turn: game.Seat(i % 2), exits: []int{i + 1}})
	}
	return append(m, end(0))
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	m := corridor(20)
	assert.Nil(t, Explore(t.Context(), m, 20))
	assert.NotNil(t, Explore(t.Context(), m, 21))
	assert.Nil(t, ExploreWithin(t.Context(), m, 21, 19))
	assert.Len(t, Explore(t.Context(), corridor(5000), 5001).Positions, 5001)
	assert.Equal(t, game.Unknown, ShortBestPlay(t.Context(), m, 20, 10).Grade)
	assert.Equal(t, "first", ShortBestPlay(t.Context(), m, 20, 100).Value.Word)

	never := Quest[int]{Goal: func(*int) bool { return false }, Estimate: func(*int) int { return 0 }, Budget: 10}
	assert.Equal(t, game.Unknown, Seek(t.Context(), m, never).Grade)
	for _, f := range Witnesses(t.Context(), m, twoSides, Search[int, int]{Games: 3, Limit: 19}) {
		assert.Equal(t, game.Unknown, f.Grade, f.Claim)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	never.Budget = 100
	assert.Nil(t, Explore(cancelled, m, 100))
	assert.Equal(t, game.Unknown, Seek(cancelled, m, never).Grade)
	assert.Equal(t, game.Unknown, ShortBestPlay(cancelled, m, 20, checkEvery+1).Grade)
}

func TestAFalseWitnessIsNotBelieved(t *testing.T) {
	m := corridor(2)
	assert.Equal(t, game.Witnessed, Wins(m, 0, twoSides[0], []string{"1", "2"}).Grade)
	assert.Equal(t, game.Unknown, Wins(m, 1, twoSides[1], []string{"1", "2"}).Grade, "the other side won")
	for _, line := range [][]string{{"1"}, {"2"}, {"1", "2", "2"}} {
		assert.Equal(t, game.Unknown, Finishes(m, line).Grade, line)
	}
}

func TestBalanceKeepsDrawsAndUnfinishedGamesApart(t *testing.T) {
	// Of five equal chances, two are wins for the first seat, one for the second,
	// one is a draw, and one never ends.
	m := maze{{turn: game.Chance, exits: []int{1, 1, 2, 3, 4}}, end(0), end(1), end(), {exits: []int{4}}}
	trial := Trial[int, int]{Player: Random[int, int](), Kind: "random", Games: 2000, Limit: 5}
	f := Balance(t.Context(), m, twoSides, trial)
	assert.Equal(t, game.Sampled, f.Grade)
	assert.InDeltaSlice(t, []float64{2. / 3, 1. / 3}, f.Value.Shares, .04)
	assert.InDelta(t, 400, f.Sample.Drawn, 60)
	assert.InDelta(t, 400, f.Sample.Unfinished, 60)
	assert.Equal(t, game.Unknown, Balance(t.Context(), corridor(6), twoSides, trial).Grade)
}

func TestAProvedWinYieldsItsWitness(t *testing.T) {
	proved := 0
	for seed := range 200 {
		m := randomMaze(seed)
		findings := Witnesses(t.Context(), m, twoSides, Search[int, int]{}) // which plays no games
		proof := ShortBestPlay(t.Context(), m, len(m), 1_000_000)
		findings = Corroborate(m, twoSides, append(findings, proof))
		if winner := slices.Index(ordinals[:], proof.Value.Word); winner >= 0 {
			proved++
			assert.Equal(t, game.Witnessed, findings[0].Grade, seed)
			assert.Equal(t, game.Witnessed, findings[1+winner].Grade, seed)
			assert.Equal(t, game.Unknown, findings[2-winner].Grade, seed)
		}
	}
	assert.Greater(t, proved, 50)
}
