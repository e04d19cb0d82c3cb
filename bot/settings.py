"""What an admin sets, in the environment or in `.env`."""

from pathlib import Path

from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.core.files import encoding_of


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr = SecretStr("")
    database_url: str = "sqlite+aiosqlite:///kolmogorov.db"
    message_content: bool = False
    """Keep the words of ordinary messages in scenes. It needs Discord's privileged intent."""

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr) -> SecretStr:
        """Guides show the token as an HTTP header, and people paste it so."""
        return SecretStr(token.get_secret_value().strip().removeprefix("Bot ").strip())


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file, which may be in any encoding that Notepad offers."""
    encoding = encoding_of(env_file.read_bytes()) if env_file.is_file() else None
    return Settings(_env_file=env_file, _env_file_encoding=encoding)
