services:
  storyscope:
    build: .
    ports:
      # `docker compose logs` shows the link with the token.
      - "127.0.0.1:8765:8765"
    environment:
      - STORYSCOPE_ALLOWED_HOSTS
      - STORYSCOPE_REQUIRE_TOKEN
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
