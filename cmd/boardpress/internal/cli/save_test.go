package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators"
)

func namesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestDraftsOfADeadRunAreSweptAndThoseOfALiveOneKept(t *testing.T) {
	folder := t.TempDir()
	var dead, live batch
	require.NoError(t, live.write(t.Context(), fileOf(filepath.Join(folder, "live"), nil)))
	require.NoError(t, dead.write(t.Context(), fileOf(filepath.Join(folder, "dead"), nil)))
	require.NoError(t, dead.desks[folder].file.Close()) // as the system does when a run is killed

	require.NoError(t, save(t.Context(), []generators.File{fileOf(filepath.Join(folder, "next"), nil)}, &progress{}))
	require.NoError(t, live.commit(t.Context()))
	live.close()
	assert.Equal(t, []string{"live", "next"}, namesIn(t, folder))
}

func TestBinaryStaysOffATerminal(t *testing.T) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil || !isTerminal(screen) {
		t.Skip("this system's terminals are made another way")
	}
	defer screen.Close()
	var stderr strings.Builder
	assert.Equal(t, statusUsage, Run(t.Context(), []string{"make", "dice", "-o", "-"}, nil, screen, &stderr))
	assert.Contains(t, stderr.String(), "cannot be shown in a terminal")
}

// A stalled pipe presses Ctrl-C when it is used, and then keeps its user waiting.
type stalled struct {
	interrupt func()
	until     <-chan struct{}
}

func (s stalled) Read([]byte) (int, error) {
	s.interrupt()
	<-s.until
	return 0, io.ErrClosedPipe
}

func (s stalled) Write(p []byte) (int, error) { return s.Read(p) }

func TestCtrlCStopsAWaitForAPipe(t *testing.T) {
	for _, command := range []string{"lotto check --seed 1 --card 3 --called-file -", "make dice -o -"} {
		ctx, interrupt := context.WithCancel(t.Context())
		pipe := stalled{interrupt, t.Context().Done()}
		var stderr strings.Builder
		assert.Equal(t, statusFailed, Run(ctx, strings.Fields(command), pipe, pipe, &stderr), command)
		assert.Contains(t, stderr.String(), "interrupted", command)
	}
}
