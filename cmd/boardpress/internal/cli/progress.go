package cli

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// patience is how long work goes on before it gets a progress bar.
const patience = 300 * time.Millisecond

// A progress is a bar that shows only on a terminal, and only for long work.
// It is safe for concurrent use.
type progress struct {
	out   io.Writer // nil unless it is a terminal
	label string
	start time.Time

	mu   sync.Mutex
	bar  *progressbar.ProgressBar
	done int
}

// newProgress takes the id of the bar's label.
func (t *terminal) newProgress(label string) *progress {
	p := &progress{label: t.T(label), start: time.Now()}
	if isTerminal(t.notes.to) {
		p.out = t.notes.to
	}
	return p
}

func (p *progress) set(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done = done
	p.show(total)
}

func (p *progress) step(total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	p.show(total)
}

func (p *progress) show(total int) {
	if p.bar == nil && p.out != nil && time.Since(p.start) > patience {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(p.label),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	if p.bar != nil {
		_ = p.bar.Set(p.done) // a bar that cannot be drawn stops nothing
	}
}

func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
