"""The REST routes under `/api/v1`, and their OpenAPI description."""
