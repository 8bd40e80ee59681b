package cli

import (
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/web"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func (t *terminal) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: t.T("help.serve"), Args: noArgs,
		Example: "  boardpress serve\n  boardpress serve --addr :8080    # " + t.T("help.serve.example"),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", t.T("help.serve.addr"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		listener, err := listen(cmd, *addr)
		if err != nil {
			return err
		}
		local := *listener.Addr().(*net.TCPAddr)
		if !local.IP.IsLoopback() {
			t.notes.Say("cli.open-to-all")
		}
		if local.IP.IsUnspecified() {
			local.IP = net.IPv4(127, 0, 0, 1)
		}
		t.out.line("http://" + local.String() + "/")
		t.notes.Say("cli.serving")
		return web.New(*addr).Serve(cmd.Context(), listener)
	}
	return cmd
}

func listen(cmd *cobra.Command, addr string) (net.Listener, error) {
	_, port, _ := net.SplitHostPort(addr) // a malformed address has no port
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, rules.Refusal("addr", msg.New("cli.not-an-address", msg.Quote(addr)))
	}
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", addr)
	if err != nil {
		return nil, msg.Wrap(err, msg.New("cli.cannot-listen", msg.Raw(addr), cause(err)))
	}
	return listener, nil
}
