FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app ./
RUN mkdir data && chown node:node data
USER node
VOLUME /app/data
ENV NODE_ENV=production XDG_CACHE_HOME=/app/data/cache HEALTH_PORT=9090
HEALTHCHECK --start-period=90s \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.HEALTH_PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["start"]
