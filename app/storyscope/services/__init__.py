"""What a user can do, each operation written once. The CLI and the web are thin faces over these."""
