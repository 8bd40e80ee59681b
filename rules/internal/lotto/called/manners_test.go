package called

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/lotto"
	"github.com/boardpress/boardpress/templates/msg"
)

// A scribe writes a draw down in a manner picked at random.
type scribe struct {
	*rand.Rand
	draw lotto.Draw
}

func (s scribe) pick(ways ...string) string { return ways[s.IntN(len(ways))] }

func (s scribe) balls() (written []string) {
	form := s.pick("%[1]d", "%[1]d", "%02[1]d", `"%[1]d"`, "%[1]d.0", "#%[1]d")
	if s.draw.Balls == lotto.Square {
		form = s.pick(form, "%[2]s %[1]d", "%[2]s%[1]d", "%[2]s-%[1]d")
	}
	hand := []func(string) string{strings.ToUpper, strings.ToLower, strings.NewReplacer("B", "В", "O", "О").Replace}[s.IntN(3)]
	for _, ball := range s.draw.Called {
		written = append(written, fmt.Sprintf(form, ball, hand(lotto.Letter(s.draw.Balls, ball))))
	}
	return written
}

// plain writes balls alone, some on each line, perhaps after a label.
func (s scribe) plain() (lines []string) {
	between, width := s.pick(" ", ",", ", ", ";", "\t", " - ", " | "), []int{1, 1, 2, 3, 5, 10, 99}[s.IntN(7)]
	for chunk := range slices.Chunk(s.balls(), width) {
		lines = append(lines, strings.Join(chunk, between))
	}
	if width == 1 && s.IntN(4) == 0 {
		for i, ball := range s.draw.Called {
			lines[i] += "  " + lotto.Nickname(ball, msg.Langs()[s.IntN(2)])
		}
	}
	lines[0] = s.pick("", "", "", "Called: ", "Called ", "Called:", "Balls: ", "Выпали ", "Game 2: ", "Game 2 ", "Tonight ", "Tonight: ", "Tirage: ") + lines[0]
	return lines
}

// counted writes each ball with its call's number, and may slip in the counting.
func (s scribe) counted(form string) (lines []string) {
	balls, slip := s.balls(), s.pick("", "", "", "skip", "repeat", "waiting", "bare", "backwards", "unnumbered")
	at, call := 1+s.IntN(len(balls)-1), 0
	for i, ball := range balls {
		switch call++; {
		case i == at && slip == "skip":
			call++
		case i == at && slip == "repeat":
			call--
		}
		lines = append(lines, fmt.Sprintf(form, call, ball))
	}
	switch slip {
	case "waiting":
		lines = append(lines, fmt.Sprintf(form, call+1, ""))
	case "bare":
		lines = append(lines, fmt.Sprint(call+1))
	case "backwards":
		slices.Reverse(lines)
	case "unnumbered":
		lines[len(lines)-1] = balls[len(balls)-1]
	}
	return lines
}

func (s scribe) table() []string {
	header, form, _ := strings.Cut(s.pick(
		"call,ball=%d,%s", "Ball,Call=%[2]s,%[1]d", "№;Бочонок=%d;%s", "number,call=%d,%s", "n,value=%d,%s", "call ball=%d %s", "#,ball=%d,%s",
		"call,ball,winner=%d,%s,table 4", "game,call,ball=2,%d,%s", "time,call,number=19:05,%d,%s", "| call | ball |=| %d | %s |"), "=")
	return append([]string{header}, s.counted(form)...)
}

func (s scribe) write() string {
	var lines []string
	switch s.IntN(6) {
	case 0, 1, 2:
		lines = s.plain()
	case 3:
		lines = s.counted(s.pick("%d. %s", "%d) %s", "%d: %s", "%d %s", "%d\t%s", "%d,%s", "%d - %s", "(%d) %s", "Call %d: %s", "%[2]s (%[1]d)", "%[2]s;%[1]d"))
	case 4:
		lines = s.table()
	case 5:
		lines = []string{strings.Join(s.counted(s.pick("%d. %s", "%d) %s", "%d: %s", "%d - %s")), s.pick(" ", ", ", "; "))}
	}
	heading := s.pick("", "", "", "Game 2", "Игра 3", "Round: 4", "Lotto night, 25 December 2026", "25.12.2026", "90 balls", "Balls: 75", "Lotto 7", "# 12 players", "Prizes: 10 20 50")
	return strings.Join(append([]string{heading}, lines...), s.pick("\n", "\r\n", "\n\n"))
}

func TestAKnownDrawIsReadOrRefused(t *testing.T) {
	const lists = 3000
	read := 0
	for seed := range uint64(lists) {
		s := scribe{Rand: rand.New(rand.NewPCG(seed, 1))}
		s.draw.Balls = lotto.Forms[s.IntN(len(lotto.Forms))]
		for _, i := range s.Perm(s.draw.Balls)[:5+s.IntN(1+s.IntN(40))] {
			s.draw.Called = append(s.draw.Called, i+1)
		}
		text := s.write()
		got, err := drawOf([]byte(text), s.draw.Balls)
		if err == nil {
			read++
			require.Equal(t, s.draw, got, "%q", text)
		} else if strings.Contains(strings.TrimSpace(text), "\n") && text[0] != '#' {
			require.Regexp(t, `^line \d+: `, err.Error(), "%q", text)
		}
	}
	assert.Greater(t, read, lists/3, "refusing everything is no way to pass")
}

func TestASavedDrawOpensHoweverOrderlyItLooks(t *testing.T) {
	for _, called := range [][]int{{1, 2, 3, 4, 5}, {1, 50, 2, 60, 3, 70, 4, 80, 5}, {5, 4, 3, 2, 1}, {90}} {
		d := lotto.Draw{Balls: lotto.Classic, Called: called}
		got, err := drawOf(d.Text(), 0)
		require.NoError(t, err)
		assert.Equal(t, d, got)
	}
}
