x-confined: &confined
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# Dask runs the code of whoever reaches it, so its network has no way in or out.
x-cluster: &cluster
  <<: *confined
  profiles: [cluster]
  networks: [cluster]
  healthcheck:
    disable: true

services:
  storyscope:
    <<: *confined
    ports:
      # `docker compose logs` shows the link with the token.
      - "127.0.0.1:8765:8765"
    environment:
      - STORYSCOPE_ALLOWED_HOSTS
      - STORYSCOPE_REQUIRE_TOKEN
      - STORYSCOPE_SCHEDULER
      - STORYSCOPE_WORKERS
    networks: [default, cluster]
    volumes:
      - data:/data

  scheduler:
    <<: *cluster
    command: dask scheduler --port 8786 --no-dashboard

  worker:
    <<: *cluster
    command: dask worker tcp://scheduler:8786 --nthreads 1 --memory-limit 0 --no-dashboard
    depends_on: [scheduler]
    deploy:
      replicas: ${STORYSCOPE_WORKERS:-2}

networks:
  cluster:
    internal: true

volumes:
  data:
