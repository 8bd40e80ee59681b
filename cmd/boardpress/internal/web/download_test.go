package web

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

func TestSeveralFilesComeAsAZipNamedForItsFormat(t *testing.T) {
	v := newVisitor(t)
	for _, format := range []string{"svg", "dxf"} {
		got := v.get("/make/siege/download?laser=true&size=400&format=" + format)
		assert.Equal(t, "attachment; filename=siege-"+format+".zip", got.Header().Get("Content-Disposition"))
		assert.Equal(t, strconv.Itoa(got.Body.Len()), got.Header().Get("Content-Length"))
		archive, err := zip.NewReader(bytes.NewReader(got.Body.Bytes()), int64(got.Body.Len()))
		require.NoError(t, err)
		assert.Equal(t, "siege-1."+format, archive.File[0].Name)
	}
}

func TestLaserPageOffersTheRules(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/make/siege?laser=true&kerf=0.1&lang=ru")
	k, err := generators.Build(t.Context(), "siege", rules.Set("lang", "ru"), rules.Set("parts", "rules"))
	require.NoError(t, err)
	files, err := k.Files("rules.pdf")
	require.NoError(t, err)
	var want bytes.Buffer
	require.NoError(t, files[0].Write(t.Context(), &want))
	assert.True(t, bytes.Equal(want.Bytes(), v.get(page.find(`id="download-rules"[^>]* href="([^"]+)"`)[0]).Body.Bytes()))
}

func TestFormatThatCannotBeWrittenIsExplainedAndNotOffered(t *testing.T) {
	v, settings := newVisitor(t), "?laser=true&score-colour=FF6600"
	page := v.get("/make/siege" + settings)
	assert.NotContains(t, page.text(), "format=dxf")
	assert.Contains(t, page.text(), "There is no DXF")

	refused := v.get("/make/siege/download" + settings + "&format=dxf")
	assert.Equal(t, http.StatusBadRequest, refused.Code)
	assert.Empty(t, refused.Header().Get("Content-Disposition"))
}

// zeros returns a file of some portions, which then ends in an error, or in none.
func zeros(portions int, end error) generators.File {
	return generators.File{Name: "zeros.pdf", Write: func(_ context.Context, w io.Writer) error {
		for range portions {
			if _, err := w.Write(make([]byte, portion)); err != nil {
				return err
			}
		}
		return end
	}}
}

func (v visitor) deliver(w http.ResponseWriter, file generators.File) error {
	return (&delivery{server: v.server, ctx: v.Context(), w: w, name: file.Name}).deliver(file)
}

func TestFailureNeverPassesForAFile(t *testing.T) {
	v, w, failure := newVisitor(t), httptest.NewRecorder(), errors.New("no more")
	assert.ErrorIs(t, v.deliver(w, zeros(1, failure)), failure)
	assert.Zero(t, w.Body.Len())
	assert.Empty(t, w.Header())
	assert.PanicsWithValue(t, http.ErrAbortHandler, func() { _ = v.deliver(w, zeros(2, failure)) })
	assert.Empty(t, v.server.workers)
	assert.Empty(t, v.server.streams)
}

// A pausedClient takes nothing until it is resumed.
type pausedClient struct {
	*httptest.ResponseRecorder
	paused func()
	resume chan struct{}
}

func (c pausedClient) Write(p []byte) (int, error) {
	c.paused()
	<-c.resume
	return c.ResponseRecorder.Write(p)
}

func TestPausedDownloadsHoldNoWorkerAndAreBounded(t *testing.T) {
	v, resume := newVisitor(t), make(chan struct{})
	var paused, finished sync.WaitGroup
	for range maxStreams {
		paused.Add(1)
		client := pausedClient{httptest.NewRecorder(), sync.OnceFunc(paused.Done), resume}
		finished.Go(func() {
			assert.NoError(t, v.deliver(client, zeros(3, nil)))
			assert.Equal(t, 3*portion, client.Body.Len())
		})
	}
	paused.Wait()
	assert.Empty(t, v.server.workers)
	for _, path := range []string{"/lotto?seed=1&cards=1-48&called=4", "/make/siege", "/make/siege/download"} {
		assert.Equal(t, http.StatusOK, v.get(path).Code, path)
	}
	large := "/make/lotto/download?seed=1&count=10000"
	assert.Contains(t, v.get(large).text(), "Too many large downloads")

	close(resume)
	finished.Wait()
	assert.True(t, bytes.HasSuffix(bytes.TrimSpace(v.get(large).Body.Bytes()), []byte("%%EOF")))
}
