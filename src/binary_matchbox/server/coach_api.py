"""The coach's routes."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1")
