services:
  storyscope:
    build: .
    ports:
      # Storyscope has no accounts: whoever reaches the port can read and change every story.
      - "127.0.0.1:8765:8765"
    environment:
      - STORYSCOPE_ALLOWED_HOSTS
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
