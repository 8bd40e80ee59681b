package web

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

const (
	boardText = `(?s)<textarea[^>]*>\n(.*)</textarea>`
	boardLink = `id="download-board"[^>]* href="([^"]+)"`
)

func exported(t testing.TB, game string) string {
	return newVisitor(t).get("/make/" + game + "/board.yaml").Body.String()
}

// strayBoard returns a board for Siege with a site that no line reaches.
func strayBoard(t testing.TB) string {
	return strings.Replace(exported(t, "siege"), "sites:\n", "sites:\n  lost: [9, 9]\n", 1)
}

// boardFields returns what a page's form would send of its board.
func (r reply) boardFields() url.Values {
	fields := url.Values{boardName: r.find(boardText)}
	for _, name := range r.find(`type="hidden" name="(board[^"]*)"`) {
		fields[name] = r.find(`type="hidden" name="` + name + `" value="([^"]*)"`)
	}
	return fields
}

func TestOwnBoard(t *testing.T) {
	v := newVisitor(t)
	page := v.post("/make/siege", "action=edit-board")
	require.Equal(t, http.StatusOK, page.Code)
	assert.Equal(t, v.get(page.find(boardLink)[0]).Body.String(), page.find(boardText)[0])

	broken := v.upload("/make/siege", "../mine.yaml", []byte(strayBoard(t)), url.Values{"margin": {"wide"}})
	assert.Equal(t, http.StatusUnprocessableEntity, broken.Code)
	assert.Regexp(t, `>mine.yaml, line \d+: .*lost`, broken.text())
	assert.Equal(t, []string{"margin", "board"}, broken.find(wrongFields))
	assert.Empty(t, broken.find(downloads))
	assert.Contains(t, v.get(broken.find(`id="faults" src="([^"]+)"`)[0]).text(), "lost")
	assert.Equal(t, strayBoard(t), v.get(broken.find(boardLink)[0]).Body.String(), "a board with a fault can be saved")

	assert.Contains(t, v.get("/make/siege?board="+pack(make([]byte, 100<<20))).text(), "larger than the limit")
	assert.Equal(t, http.StatusBadRequest, v.get("/make/siege?board=web_test.go").Code, "a name in a request is never opened")
}

func TestUploadThatIsNoBoardChangesNothing(t *testing.T) {
	v, mine := newVisitor(t), "# Mine.\n"+exported(t, "siege")
	for want, file := range map[string][]byte{
		"not plain text":        v.get("/thumbnails/siege.png").Body.Bytes()[:5000],
		"larger than the limit": bytes.Repeat([]byte("sites\n"), maxRequest),
		"is empty":              nil,
	} {
		page := v.upload("/make/siege", "other.png", file, url.Values{boardName: {mine}, "title": {"Ours"}})
		assert.Equal(t, []string{uploadName}, page.find(wrongFields), want)
		assert.Contains(t, page.text(), want)
		assert.Equal(t, []string{mine}, page.find(boardText), want)
		assert.Contains(t, page.find(downloads)[0], "title=Ours", want)
	}
}

func TestLongTextIsKeptThoughNoRedirectCouldCarryIt(t *testing.T) {
	text, random := make([]byte, 400<<10), rand.New(rand.NewPCG(1, 2))
	for i := range text {
		text[i] = byte('a' + random.IntN(26))
	}
	page := newVisitor(t).post("/make/siege", "board="+string(text))
	assert.Empty(t, page.address.RawQuery)
	assert.Equal(t, []string{boardName}, page.find(wrongFields))
	assert.True(t, page.find(boardText)[0] == string(text))
}

func TestBoardInWindows1251SurvivesAChange(t *testing.T) {
	v, text := newVisitor(t), "# Крепость на горе\n"+exported(t, "siege")
	file, err := charmap.Windows1251.NewEncoder().String(text)
	require.NoError(t, err)
	for _, page := range []reply{v.upload("/make/siege", "mine.yaml", []byte(file), nil), v.get("/make/siege?board=" + pack([]byte(file)))} {
		assert.Equal(t, []string{text}, v.post("/make/siege", page.boardFields().Encode()+"&size=300").find(boardText))
	}
}

func TestBoardThatWasPutAwayCanBeBroughtBack(t *testing.T) {
	v, mine, other := newVisitor(t), "# Mine.\n"+exported(t, "siege"), "# Another.\n"+exported(t, "siege")
	press := func(page reply, action string) reply {
		return v.post("/make/siege", page.boardFields().Encode()+"&action="+action)
	}
	page := press(v.upload("/make/siege", "mine.yaml", []byte(mine), nil), "usual-board")
	assert.Equal(t, []string{""}, page.find(boardText))
	assert.NotContains(t, page.find(downloads)[0], boardName)
	page = press(press(page, ""), "earlier-board")
	assert.Equal(t, []string{mine}, page.find(boardText))
	assert.NotContains(t, page.text(), "Bring back")

	page = v.upload("/make/siege", "other.yaml", []byte(other), page.boardFields())
	assert.Contains(t, page.text(), "Bring back “mine.yaml”")
	page = press(page, "earlier-board")
	assert.Equal(t, []string{mine}, page.find(boardText))
	assert.Equal(t, []string{other}, press(page, "earlier-board").find(boardText))
}

func TestInventedBoardCanBeEdited(t *testing.T) {
	v := newVisitor(t)
	invented := v.get("/make/scouts/board.yaml?invent=true&length=short&seed=3").Body.String()
	page := v.post("/make/scouts", "invent=true&length=short&seed=3&margin=wide&action=edit-board")
	assert.Equal(t, []string{invented}, page.find(boardText))
	assert.Equal(t, []string{"margin"}, page.find(wrongFields))
}
