"""The routes that make the print kit."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1")
