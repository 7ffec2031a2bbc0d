services:
  tenancier:
    build: .
    env_file: .env
    restart: unless-stopped
    # The bot takes up to 8 s to finish the steps under way.
    stop_grace_period: 15s
    volumes:
      - data:/data
    logging:
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
