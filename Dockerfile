FROM python:3.11-slim
WORKDIR /src
COPY requirements/run.txt .
RUN pip install --no-cache-dir -r run.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home longbox \
    && install -d -o longbox -m 700 /data
USER longbox
WORKDIR /data
ENV LONGBOX_HOME=/data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["longbox", "start", "--host", "0.0.0.0", "--workers", "2", "--no-browser"]
