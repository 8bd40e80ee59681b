package web

import "context"

// A lane bounds how many jobs of one kind run at once. Each kind has its own, so
// that none waits behind another.
type lane chan struct{}

// run does a job once the lane has room.
func (l lane) run(ctx context.Context, job func() error) error {
	if err := l.enter(ctx); err != nil {
		return err
	}
	defer l.leave()
	return job()
}

func (l lane) enter(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// tryEnter reports whether there was room without waiting.
func (l lane) tryEnter() bool {
	select {
	case l <- struct{}{}:
		return true
	default:
		return false
	}
}

func (l lane) leave() { <-l }
